#include "src/passes/Hazards.h"
#include "src/oracle/DriverBugs.h"

#include "mlir/IR/Operation.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

void Hazards::stepLogged(Driver driver, const Step &step, StepRecord &record) {
  auto isErased = [&](Address op) {
    return op && driver.find(Table::ReplacedOps, {op});
  };
  const char *touch = nullptr;
  if (step.kind == StepKind::ReplaceOp) {
    replacedByName.insert(step.subject);
    touch = isErased(step.subject) ? "replaces or erases " : nullptr;
  } else if (step.kind == StepKind::MoveOp) {
    if (isErased(step.subject) && !replacedByName.contains(step.subject))
      touch = "moves ";
  } else if (step.region) {
    Operation *owner = objectAt<Region>(step.region)->getParentOp();
    record.leftLooseRegion = !owner;
    touch = isErased(owner) ? "takes from an erased op what is now " : nullptr;
  }
  if (touch)
    journal.add(
        "pattern/touches-erased/" + journal.familyOf(record.attempt),
        Severity::Latent, record.attempt, kBlamePattern, [&](Finding &finding) {
          finding.summary = "a pattern touches IR that is already "
                            "replaced or erased";
          finding.details = {"it " + (touch + journal.nameOf(step.subject)),
                             "with rollback off, that is a use after free"};
        });
}

void Hazards::undoBegins(const Step &step) {
  auto foresee = [&](StringRef signature, const char *problem) {
    log.foresee(signature, Severity::Crash, [&](Finding &finding) {
      finding.summary =
          "the rollback " + (problem + journal.nameOf(step.subject));
    });
  };
  if (step.kind == StepKind::ReplaceOp)
    replacedByName.erase(step.subject);
  if (step.kind == StepKind::CreateOp && Pool::get().isFreed(step.subject))
    foresee(kReinsertedOp, kReinsertedOpHarm);
  else if (step.kind == StepKind::MoveBlock &&
           !step.subjectAs<Block>()->getParent())
    foresee(kOrphanedBlock, kOrphanedBlockHarm);
  else if (journal.steps[step.origin].leftLooseRegion)
    foresee(kDeadRegion, kDeadRegionHarm);
}

void Hazards::commitBegins(Driver driver, const Step &step) {
  Address unlinked =
      erasedReplacement ? nullptr : driver.findUnlinkedReplacement(step);
  std::optional<Entry> entry =
      unlinked ? driver.find(Table::Mapping, {unlinked}) : std::nullopt;
  if (entry && entry->value.empty())
    erasedReplacement = {"the commit replaced " + journal.nameOf(step.subject) +
                             " with " + journal.nameOf(unlinked) +
                             ", which was erased",
                         journal.steps[step.origin].attempt};
}

bool Hazards::findLostValue(ArrayRef<Operation *> roots) {
  const Pool &pool = Pool::get();
  auto isLost = [&](Address at) { return !at || pool.isFreed(at); };
  Operation *user = nullptr;
  for (Operation *root : roots)
    if (!pool.isFreed(root))
      root->walk([&](Operation *op) {
        if (llvm::any_of(
                op->getOperands(),
                [&](Value value) { return isLost(value.getImpl()); }) ||
            llvm::any_of(op->getSuccessors(), isLost))
          user = op;
      });
  auto cause = std::exchange(erasedReplacement, std::nullopt);
  if (!user)
    return false;
  journal.add(
      cause ? kErasedChain : "dangling/output/" + signaturePart(journal.pass),
      Severity::WrongIR, cause ? cause->second : kNoAttempt,
      cause ? kBlameDriver
            : "a pattern that erased what is still used, or the driver",
      [&](Finding &finding) {
        finding.summary = "the conversion leaves a null or freed operand in " +
                          journal.nameOf(user);
        if (cause)
          finding.details = {cause->first};
        else
          finding.op = journal.nameOf(user);
      });
  return true;
}
