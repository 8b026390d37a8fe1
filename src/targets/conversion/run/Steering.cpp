#include "src/targets/conversion/run/Steering.h"

#include "src/targets/conversion/actions/Bindings.h"
#include "src/targets/conversion/run/Events.h"

using namespace mlir;
using namespace rollfuzz;

Steering::Steering(const RunState &run)
    : run(run), fuel(run.model.limits().attempts) {
  decisions.reserve(fuel);
}

bool Steering::allowsAttempt(Operation *op, Id id, int pattern) {
  bool made = fuel > 0 && run.attempts.size() < run.model.limits().attemptDepth;
  if (const std::vector<Decision> *replay = run.settings.replay) {
    const Decision *earlier = decisions.size() < replay->size()
                                  ? &(*replay)[decisions.size()]
                                  : nullptr;
    if (!earlier || earlier->op != id || earlier->pattern != pattern) {
      if (run.settings.allowRollback)
        emit(events::OfferDiffers{op, pattern});
      run.log.abandon(kOtherAttempts);
    }
    made = earlier->made || (earlier->declined && !run.settings.allowRollback);
  }
  decisions.push_back({id, pattern, made});
  return made;
}

size_t Steering::attemptBegins() {
  --fuel;
  return decisions.size() - 1;
}

void Steering::attemptUndone(const Try &attempt, bool madeCalls) {
  decisions.resize(attempt.decision + 1);
  decisions.back().made = false;
  decisions.back().declined = !madeCalls;
}

void Steering::metIllegalResult(std::optional<size_t> attempt) {
  emit(events::IllegalResultUndone{});
  // An op that is in no block cannot be replaced at once.
  bool lostRoot = run.input.options.detached && run.model.ops.front().erased;
  if (run.settings.primary && !deadEnd && !path.needsRollback && !lostRoot)
    deadEnd = {decisions, attempt};
}

/// With rollback off, a replacement of another type leaves a cast behind, which
/// its users in other blocks go on needing.
bool Steering::holdsCastInUse(Id block) const {
  Block *real = run.bound.block(block);
  return llvm::any_of(*real, [&](Operation &op) {
    return run.bound.idOf(&op) == kNone &&
           llvm::any_of(op.getUsers(), [&](Operation *user) {
             return !real->findAncestorOpInBlock(*user);
           });
  });
}

void Steering::callIsNext(const Call &call) {
  if (call.kind != CallKind::EraseBlock)
    return;
  if (run.model.isGraphRegion(run.model.blocks[call.block].region))
    path.needsRollback = &kErasesGraphBlock;
  if (!run.settings.allowRollback && holdsCastInUse(call.block))
    run.log.abandon(kErasesUsedCast);
}

void Steering::callIsModelled(const Call &call) {
  digest(call.kind, call.op, run.model.ops.size(), run.model.values.size(),
         run.model.lists.size());
  // With rollback off, a replacement's cast follows it at once, which the model
  // does not know.
  if (call.kind == CallKind::MoveBefore || call.kind == CallKind::MoveAfter ||
      call.kind == CallKind::Reinsert || call.kind == CallKind::ReinsertInPlace)
    path.needsRollback = &kMovesOp;
  if (call.kind == CallKind::CancelModification)
    path.needsRollback = &kCancelsChange;
  if (call.kind >= CallKind::LegalizeOp)
    path.needsRollback = &kCallsLegalize;
  if (path.needsRollback && run.isTwinWithoutRollback())
    run.log.abandon(*path.needsRollback);
}

void Steering::noteDigest() {
  if (run.settings.primary)
    everyDigest.push_back(path.callDigest);
  if (run.settings.allowedDigests &&
      !llvm::is_contained(*run.settings.allowedDigests, path.callDigest))
    run.log.abandon(kOtherValues);
}

void Steering::moveInto(RunRecord &record) {
  record.decisions = std::move(decisions);
  record.deadEnd = std::move(deadEnd);
  record.needsRollback = path.needsRollback;
  record.callDigest = path.callDigest;
  record.everyDigest.assign(everyDigest.begin(), everyDigest.end());
}
