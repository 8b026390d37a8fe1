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

void Model::foreseeCollect(const ModelCall &call) {
  const Transform &step = script.steps[call.step];
  if (step.matcher == kNoBody)
    return;
  if (!call.inputs[0].empty()) {
    if (script.bodies[step.matcher].firstNonMatch == 0)
      foreseeFailedMatcher(call);
  } else if (!step.results.empty()) {
    log.foresee({Oracle::Sanity, "results-unset", "collect-from-no-root"},
                Severity::Crash, [&](Finding &finding) {
                  finding.summary = scene.nameOfStep(call.step) +
                                    " has no root, and sets no result";
                });
  }
}

void Model::foreseeSecondRoot(ModelCall &call, int body) {
  const Transform &step = script.steps[call.step];
  if (step.kind != Kind::Collect || step.results.empty())
    return;
  // A walk ends at its root, unless a yield of the wrong size cuts it short.
  const Body &matcher = script.bodies[body];
  auto isSingle = [&](int handle) {
    return slots[handle].held && slots[handle].held->size() == 1;
  };
  if (!activations[body].failed && !all_of(matcher.yields, isSingle))
    return;
  if (call.rootsWalked >= call.inputs[0].size() ||
      slots[matcher.arguments[0]].held !=
          Entities{call.inputs[0][call.rootsWalked]})
    return;
  if (++call.rootsWalked == 2)
    log.foresee(
        {Oracle::Sanity, "results-set-twice", "collect-from-several-roots"},
        Severity::Crash, [&](Finding &finding) {
          finding.summary = scene.nameOfStep(call.step) +
                            " sets its results once for each root";
        });
}

void Model::foreseeFailedMatcher(const ModelCall &call) {
  if (script.steps[call.step].kind == Kind::Collect)
    log.foresee(
        {Oracle::Sanity, "empty-optional", "collect-after-definite-failure"},
        Severity::Crash, [&](Finding &finding) {
          finding.summary = scene.nameOfStep(call.step) +
                            " returns a failure that it never stored, "
                            "since its matcher failed definitely";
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

void Model::erasingBranches(Address op) {
  // The greedy driver's scope is the region that holds all the nested ops. That
  // takes in the target only if they lie in several of its regions.
  ModelCall &call = calls.back();
  if (!script.steps[call.step].revisitsTarget ||
      !is_contained(call.inputs[0], op))
    return;
  call.erasedTarget = true;
  log.foresee({Oracle::Sanity, "freed-target", "erased-by-its-own-patterns"},
              Severity::Crash, [&](Finding &finding) {
                finding.summary =
                    scene.nameOfStep(call.step) + " erases its target " +
                    scene.nameOfEntity(Sort::Op, op) + ", and then reads it";
              });
}

void Model::rewriting(const Entities &ops) {
  if (findFreed(ops))
    log.foresee({Oracle::Sanity, "freed-nested-op", "kept-for-next-round"},
                Severity::Crash, [&](Finding &finding) {
                  finding.summary = scene.nameOfStep(calls.back().step) +
                                    " gives the greedy driver an op that an "
                                    "earlier round has erased";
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
