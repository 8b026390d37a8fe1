// How the model follows a run. Judge.cpp compares it with the state.

#include "src/targets/transform/Model.h"

#include "src/oracle/FixedBuild.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

Model::Model(const Script &script, const Scene &scene, bool expensiveChecks,
             FindingLog &log)
    : script(script), scene(scene), expensiveChecks(expensiveChecks), log(log),
      slots(script.handles.size()), consumed(script.handles.size()),
      activations(script.bodies.size()) {}

bool Model::isLive(int handle) const {
  const Handle &info = script.handles[handle];
  const Activation &at = activations[info.body];
  return !at.failed &&
         (info.lastUse > at.position ||
          (info.lastUse == at.position && at.isInStep && info.lastUseIsNested));
}

void Model::regionEntered(int body, const Mappings &state) {
  ModelCall &call = calls.back();
  const Transform &step = script.steps[call.step];
  const Body &info = script.bodies[body];
  // A region with no step is seen only as it is left, after its success.
  if (step.kind == Kind::Alternatives && call.entries > 0 && info.stepCount > 0)
    checkAlternativeUndone(call);

  bool isMatcher = step.kind == Kind::ForeachMatch && !call.matched;
  running.push_back(body);
  activations[body] = {};
  activations[body].isMatcher = isMatcher;
  if (isMatcher)
    refreshForwardedInputs(call);
  settle(state, call, info.arguments, predictArguments(step, call, info));
  call.matched.reset();
  ++call.entries;
  if (!isMatcher)
    return;
  call.visited = slots[info.arguments[0]].held.value_or(Entities());
  for (Address op : call.visited)
    call.walkAhead = scene.walkAheadOf(op);
}

/// A matcher is to get what the forwarded handles hold now. The stock
/// interpreter's copy is no finding until it holds freed IR.
void Model::refreshForwardedInputs(ModelCall &call) {
  const Transform &step = script.steps[call.step];
  bool mayBeCopy = isUnfixed(kForwardedFreed, log.options);
  for (auto [handle, input] : drop_begin(zip(step.operands, call.inputs)))
    if (!mayBeCopy || findFreed(input))
      input = slots[handle].held.value_or(Entities());
}

void Model::regionLeft() {
  int body = running.pop_back_val();
  const Activation &at = activations[body];
  if (!at.failed) {
    std::vector<Entities> yields;
    for (int handle : script.bodies[body].yields)
      yields.push_back(slots[handle].held.value_or(Entities()));
    gatherYields(script.steps[calls.back().step], calls.back(), at.isMatcher,
                 std::move(yields));
  }
  foreseeSecondRoot(calls.back(), body);
  for (auto [handle, info] : enumerate(script.handles)) {
    if (info.body == body) {
      slots[handle] = {};
      consumed[handle] = false;
    }
  }
}

/// For a use that the expensive checks will not reject.
void Model::use(int handle, bool isYield) {
  const Slot &slot = slots[handle];
  if (slot.validity == Validity::Valid)
    return;
  usedInvalidHandle = true;
  if (slot.held && !slot.cause)
    return;
  if (!expensiveChecks)
    throw Misuse{"a use of " + scene.nameOfHandle(handle) +
                 ", which a consumer had invalidated,"};
  reportFreed(handle, useNotRejected(isYield, slot.wasConsumedEmpty));
}

/// With their fix, the checks reject the yield of a marked handle. If the step
/// before it has failed, they empty the handle instead.
void Model::yield(int handle, Status lastStep, const Mappings &state) {
  Slot &slot = slots[handle];
  if (slot.validity != Validity::Flagged)
    return use(handle, /*isYield=*/true);
  slot.held = state.held[handle];
  if (isUnfixed(kUncheckedYield, log.options))
    return use(handle, /*isYield=*/true);
  if (lastStep == Status::Success || slot.held != Entities())
    diverge(log, kUncheckedYield, Severity::Latent, [&](Finding &finding) {
      finding.summary =
          scene.nameOfHandle(handle) + " is marked invalid, and is yielded";
    });
}

void Model::stepBegins(int id) {
  const Transform &step = script.steps[id];
  ModelCall call;
  call.step = id;
  if (!running.empty()) {
    activations[step.body].position = step.position;
    activations[step.body].isInStep = true;
  }
  call.mustBeRejected = any_of(step.operands, [&](int handle) {
    return slots[handle].validity == Validity::Flagged;
  });
  for (int handle : step.operands) {
    if (!call.mustBeRejected)
      use(handle, /*isYield=*/false);
    call.inputs.push_back(slots[handle].held.value_or(Entities()));
    size_t depth = find(running, script.handles[handle].body) - running.begin();
    for (size_t inner = depth + 1; inner < calls.size(); ++inner)
      calls[inner].reachedOutside = true;
  }
  if (!call.mustBeRejected) {
    consume(step, call);
    if (step.kind == Kind::Alternatives && !call.inputs.empty())
      call.fingerprint = scene.fingerprint(call.inputs[0]);
    foreseeSplitUnderflow(call);
    foreseeCollect(call);
    foreseeAlternative(call, 0);
  }
  calls.push_back(std::move(call));
}

void Model::consume(const Transform &step, ModelCall &call) {
  for (int handle : step.consumed) {
    Sort sort = script.handles[handle].sort;
    if (sort == Sort::Param)
      continue;
    DenseSet<Address> seen;
    for (Address entity : slots[handle].held.value_or(Entities())) {
      call.consumesRepeats |=
          !seen.insert(entity).second && !step.allowsRepeats;
      scene.addDoomed(sort, entity, call.doomed);
    }
    consumed[handle] = true;
    Slot &slot = slots[handle];
    slot.wasConsumedEmpty = sort == Sort::Value && seen.empty();
    bool isPassedOver =
        slot.wasConsumedEmpty && isUnfixed(kConsumedEmptyValue, log.options);
    slot.validity = expensiveChecks && !isPassedOver ? Validity::Flagged
                                                     : Validity::Unflagged;
    slot.deservesFlag = expensiveChecks;
  }
  if (call.consumesRepeats && !expensiveChecks)
    throw Misuse{"consuming one entity twice in " +
                 scene.nameOfStep(call.step)};
  invalidateHoldersOf(call.doomed, expensiveChecks);
}

void Model::invalidateHoldersOf(const Entities &doomed, bool checksLook) {
  if (doomed.empty())
    return;
  DenseSet<Address> isDoomed(doomed.begin(), doomed.end());
  ArrayRef<int> visible = isUnfixed(kHiddenConsumer, log.options)
                              ? visibleBodies(script, running)
                              : running;
  for (auto [handle, slot] : enumerate(slots)) {
    if (!slot.held || slot.validity == Validity::Flagged)
      continue;
    bool isSeen =
        checksLook && is_contained(visible, script.handles[handle].body);
    if (isSeen && slot.cause)
      reportFreed(handle,
                  readByChecks(*slot.cause, slot.validity != Validity::Valid));
    if (none_of(*slot.held, [&](Address at) { return isDoomed.contains(at); }))
      continue;
    slot.validity = isSeen ? Validity::Flagged : Validity::Unflagged;
    slot.deservesFlag |= checksLook;
  }
}

void Model::replaced(Address from, Address to) {
  announced.insert(from);
  for (Slot &slot : slots) {
    if (slot.held) {
      std::replace(slot.held->begin(), slot.held->end(), from, to);
      erase(*slot.held, nullptr);
    }
  }
}

void Model::checkAlternativeUndone(const ModelCall &call) {
  if (call.reachedOutside || call.inputs.empty())
    return;
  if (findFreed(call.inputs[0]) ||
      scene.fingerprint(call.inputs[0]) != call.fingerprint)
    diverge(log, {Oracle::Alternatives, "payload-changed"}, Severity::WrongIR,
            [&](Finding &finding) {
              finding.summary = "a failed alternative changed the payload";
              finding.details = {"an alternative of " +
                                 scene.nameOfStep(call.step)};
            });
}

void Model::checkWalks() {
  for (const ModelCall &call : calls)
    if (findFreed(call.walkAhead))
      throw Misuse{"erasing an op outside the matched one in an action of " +
                   scene.nameOfStep(call.step)};
}

void Model::stepEnds(Status status, const Mappings &state) {
  ModelCall call = std::move(calls.back());
  calls.pop_back();
  const Transform &step = script.steps[call.step];
  // No harm came of it, so it must not name a later finding.
  if (call.erasedTarget)
    log.forgetForeseen();
  if (call.mustBeRejected && status != Status::Definite)
    diverge(log, {Oracle::Invalidated, "use-not-rejected", "by-step"},
            Severity::Latent, [&](Finding &finding) {
              finding.summary = scene.nameOfStep(call.step) +
                                " ran on a handle that is marked invalid";
            });
  if (running.empty())
    return;
  Activation &at = activations[step.body];
  at.isInStep = false;
  if (status == Status::Definite) {
    at.failed = true;
    foreseeFailedMatcher(calls.back());
    return;
  }
  const Transform &owner = script.steps[calls.back().step];
  bool isAction = owner.kind == Kind::ForeachMatch && !at.isMatcher;
  at.failed = status == Status::Silenceable && !owner.suppresses && !isAction;

  if (step.kind == Kind::Alternatives && status == Status::Silenceable)
    checkAlternativeUndone(call);
  checkWalks();
  // A handle may have come to hold consumed payload as a replacement.
  invalidateHoldersOf(call.doomed, /*checksLook=*/false);
  settle(state, call, step.results,
         status == Status::Success ? predictResults(step, call, scene)
                                   : Prediction(step.results.size()));
  if (isAction && status == Status::Silenceable)
    foreseeFailedAction(calls.back());
  const Body &body = script.bodies[step.body];
  if (at.failed) {
    foreseeAlternative(calls.back(), calls.back().entries);
  } else if (body.firstNonMatch == step.position + 1 &&
             owner.kind == Kind::Collect) {
    foreseeFailedMatcher(calls.back());
  } else if (step.position == body.stepCount - 1) {
    for (int handle : body.yields)
      yield(handle, status, state);
    foreseeAlternative(calls.back(), std::nullopt);
  }
}
