// Recognizes the causes of known crashes that leave no mark on the mappings, so
// that each has a narrow signature and a run can stop just before it.

#include "src/transform/Model.h"

#include "llvm/ADT/STLExtras.h"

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
    log.foresee("sanity/negative-reserve/split-with-overflow-and-too-few",
                Severity::Crash, [&](Finding &finding) {
                  finding.summary = scene.nameOfStep(call.step) +
                                    " has more results than payload, and "
                                    "reserves a negative overflow";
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
    log.foresee("sanity/null-block/alternatives-on-detached-scope",
                Severity::Crash, [&](Finding &finding) {
                  finding.summary = scene.nameOfStep(call.step) +
                                    " inserts its copy beside a scope that is "
                                    "in no block";
                });
}

void Model::replacedByNull(Address op) {
  if (script.steps[calls.back().step].kind == Kind::Conversion &&
      any_of(slots, [&](const Slot &slot) {
        return slot.held && is_contained(*slot.held, op);
      }))
    log.foresee("sanity/null-value/tracked-op-replaced-by-null",
                Severity::Crash, [&](Finding &finding) {
                  finding.summary = "the conversion replaces " +
                                    scene.nameOfEntity(Sort::Op, op) +
                                    ", which a handle holds, by a null value";
                  finding.details = {"the tracking listener asks that value "
                                     "for its location"};
                });
}
