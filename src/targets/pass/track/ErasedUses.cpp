#include "src/targets/pass/track/ErasedUses.h"
#include "src/driver/known/ErasedChain.h"

#include "mlir/IR/Operation.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

void ErasedUses::stepLogged(Driver driver, const Step &step,
                            const StepRecord &record) {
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
    touch = isErased(owner) ? "takes from an erased op what is now " : nullptr;
  }
  if (touch)
    journal.add(
        {Oracle::Pattern, "touches-erased", journal.familyOf(record.attempt)},
        Severity::Latent, record.attempt, kBlamePattern,
        [&](Finding &finding) {
          finding.summary = "a pattern touches IR that is already "
                            "replaced or erased";
          finding.details = {"it " + (touch + journal.nameOf(step.subject)),
                             "with rollback off, that is a use after free"};
        },
        {Deed::Witnessed});
}

void ErasedUses::undoBegins(const Step &step) {
  if (step.kind == StepKind::ReplaceOp)
    replacedByName.erase(step.subject);
}

void ErasedUses::commitBegins(const KnownBugs &knownBugs, const Step &step) {
  Address unlinked = knownBugs.unlinkedReplacement;
  if (!erasedReplacement && known::ErasedChain::isInMapping(knownBugs))
    erasedReplacement = {"the commit replaced " + journal.nameOf(step.subject) +
                             " with " + journal.nameOf(unlinked) +
                             ", which was erased",
                         journal.steps[step.origin].attempt};
}

void ErasedUses::conversionEnds() {
  replacedByName.clear();
  erasedReplacement.reset();
}

bool ErasedUses::findLostValue(ArrayRef<Operation *> roots,
                               const BadValues &badValues) {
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
  Signature signature(Oracle::Dangling, "output", signaturePart(journal.pass));
  std::string summary = "the conversion leaves a null or freed operand in " +
                        journal.nameOf(user);
  if (std::optional<Culprit> maker = badValues.findNull(); maker && !cause) {
    journal.add(
        signature, Severity::WrongIR, maker->attempt, maker->blame,
        [&](Finding &finding) {
          finding.summary = summary;
          finding.details = {maker->detail};
        },
        maker->deed);
    return true;
  }
  journal.add(cause ? known::ErasedChain::kSignature : signature,
              Severity::WrongIR, cause ? cause->second : kNoAttempt,
              cause ? kBlameDriver
                    : "a pattern that erased what is still used, or the driver",
              [&](Finding &finding) {
                finding.summary = summary;
                if (cause)
                  finding.details = {cause->first};
                else
                  finding.op = journal.nameOf(user);
              });
  return true;
}
