// Recognizes the causes of known crashes that leave no mark on the mappings, so
// that each has a narrow signature and a run can stop just before it.

#include "src/targets/transform/Model.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

void Model::foreseeSplitUnderflow(const ModelCall &call) {
  const Transform &step = script.steps[call.step];
  if (step.kind != Kind::Split || !step.overflowResult)
    return;
  size_t size = call.inputs[0].size();
  if (size < step.results.size() &&
      (step.acceptsTooFew || (size == 0 && step.acceptsNone)))
    log.foresee(
        {Oracle::Sanity, "negative-reserve", "split-with-overflow-and-too-few"},
        Severity::Crash, [&](Finding &finding) {
          finding.summary = scene.nameOfStep(call.step) +
                            " has more results than payload, and "
                            "reserves a negative overflow";
        });
}

void Model::foreseeFailedAction(const ModelCall &call) {
  if (Address op = findFreed(call.visited))
    log.foresee(kFailedActionErasedMatch, Severity::Crash,
                [&](Finding &finding) {
                  finding.summary = scene.nameOfStep(call.step) +
                                    " reports a failure at the location of " +
                                    scene.nameOfEntity(Sort::Op, op) +
                                    ", which the action has erased";
                });
}

void Model::foreseeAlternative(const ModelCall &call,
                               std::optional<size_t> next) {
  const Transform &step = script.steps[call.step];
  if (step.kind != Kind::Alternatives || call.inputs.empty() ||
      call.consumesRepeats)
    return;
  // Only an alternative with no step is sure to succeed before it has run.
  if (next && (*next >= step.bodies.size() ||
               script.bodies[step.bodies[*next]].stepCount > 0))
    return;
  if (!findFreed(call.inputs[0]) &&
      any_of(call.inputs[0], [&](Address op) { return scene.isDetached(op); }))
    log.foresee(
        {Oracle::Sanity, "null-block", "alternatives-on-detached-scope"},
        Severity::Crash, [&](Finding &finding) {
          finding.summary = scene.nameOfStep(call.step) +
                            " inserts its copy beside a scope that is "
                            "in no block";
        });
}

void Model::replacedByNull(Address op) {
  // A conversion's listener does not pass over dead handles.
  Kind kind = script.steps[calls.back().step].kind;
  auto needsStandIn = [&](int handle) {
    return slots[handle].held && is_contained(*slots[handle].held, op) &&
           (kind == Kind::Conversion ||
            (kind == Kind::Rewrite && isLive(handle)));
  };
  if (any_of(seq<int>(slots.size()), needsStandIn))
    log.foresee({Oracle::Sanity, "null-value", "tracked-op-replaced-by-null"},
                Severity::Crash, [&](Finding &finding) {
                  finding.summary = scene.nameOfEntity(Sort::Op, op) +
                                    ", which a handle holds, has a result "
                                    "replaced by a null value";
                  finding.details = {"the tracking listener asks that value "
                                     "for its location"};
                });
}
