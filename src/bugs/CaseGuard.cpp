#include "src/bugs/CaseGuard.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

bool rollfuzz::isInModel(Address object) {
  return currentRun().bound.idOf(object) != kNone;
}

bool rollfuzz::isLiveInModel(Operation *op) {
  const RunState &run = currentRun();
  if (!isInModel(op))
    op = op->getParentOp();
  return op && run.model.isLive(run.bound.idOf(op));
}

bool rollfuzz::wasDropped(Address value) {
  const RunState &run = currentRun();
  Id id = run.bound.idOf(value);
  return id != kNone && run.model.values[id].fate == Fate::Dropped;
}

bool rollfuzz::isView(Id value) {
  Fate fate = currentRun().model.values[value].fate;
  return fate == Fate::View || fate == Fate::Piece;
}

bool rollfuzz::isReplacedByCast(Address value) {
  const RunState &run = currentRun();
  Id id = run.bound.idOf(value);
  return id != kNone && run.model.values[id].targets.size > 0 &&
         isView(run.model.list(run.model.values[id].targets).front());
}

bool rollfuzz::isLoggedBy(const Step &step, ArrayRef<CallKind> calls) {
  return step.origin != kDriverOrigin &&
         llvm::is_contained(calls, static_cast<CallKind>(step.origin));
}

bool rollfuzz::isInCall(ArrayRef<CallKind> calls) {
  const Call *call = currentRun().call;
  return call && llvm::is_contained(calls, call->kind);
}

void rollfuzz::claimRefusal(const Seen<symptoms::Refusal> &refusal,
                            StringRef cause) {
  refusal.report(Signature::parse(refusal.signature.text + "/" + cause.str()),
                 Severity::Crash);
}

void rollfuzz::excuseStrayOp(const Seen<symptoms::Misstep> &misstep,
                             function_ref<bool(Id)> mayStray) {
  if (misstep.op == kNone)
    return;
  if ((misstep.what == "op-passed-over" || misstep.what == "op-not-owed") &&
      mayStray(misstep.op))
    misstep.claim();
  // The driver may not have seen that the op around it is recursively legal.
  const PlainIR &model = currentRun().model;
  if (misstep.what == "inside-legal-op")
    for (Id outer = model.parentOf(misstep.op); outer != kNone;
         outer = model.parentOf(outer))
      if (mayStray(outer))
        misstep.claim();
}

void StandingCasts::on(const StepLogged &logged) {
  if (logged.step.kind == StepKind::Cast && (!counts || counts(logged)))
    steps.push_back(logged.step);
}

void StandingCasts::on(const UndoBegins &undo) {
  if (undo.step.kind == StepKind::Cast)
    llvm::erase_if(steps, [&](const Step &cast) {
      return cast.subject == undo.step.subject;
    });
}
