#include "src/targets/conversion/run/Steering.h"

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
      offerDiffers(op, pattern);
      run.log.abandon(kOtherAttempts);
    }
    made = repeats(*earlier);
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

void Steering::callIsNext(const Call &call) {
  if (call.kind == CallKind::EraseBlock &&
      run.model.isGraphRegion(run.model.blocks[call.block].region))
    needsRollback(kErasesGraphBlock);
}

void Steering::callIsModelled(const Call &call) {
  digest(call.kind, call.op, run.model.ops.size(), run.model.values.size(),
         run.model.lists.size());
  // With rollback off, a replacement's cast follows it at once, which the model
  // does not know.
  if (call.kind == CallKind::MoveBefore || call.kind == CallKind::MoveAfter ||
      call.kind == CallKind::Reinsert || call.kind == CallKind::ReinsertInPlace)
    needsRollback(kMovesOp);
  if (call.kind == CallKind::CancelModification)
    needsRollback(kCancelsChange);
  if (call.kind >= CallKind::LegalizeOp)
    needsRollback(kCallsLegalize);
}

void Steering::finish(RunRecord &record) {
  record.decisions = std::move(decisions);
  record.needsRollback = path.needsRollback;
  record.callDigest = path.callDigest;
}
