#include "src/targets/pass/track/ErasedUses.h"
#include "src/bugs/PassGuard.h"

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
    journal.add({Oracle::Pattern, "touches-erased",
                 journal.familyOf(record.attempt) + "/" +
                     nameIn(kStepNames, step.kind)},
                Severity::Latent, record.attempt, kBlamePattern,
                [&](Finding &finding) {
                  finding.summary = "a pattern touches IR that is already "
                                    "replaced or erased";
                  finding.details = {
                      "it " + (touch + journal.nameOf(step.subject)),
                      "with rollback off, that is a use after free"};
                },
                {Deed::Witnessed});
}

void ErasedUses::undoBegins(const Step &step) {
  if (step.kind == StepKind::ReplaceOp)
    replacedByName.erase(step.subject);
}

void ErasedUses::conversionEnds() {
  replacedByName.clear();
  emit(events::ConversionIsOver{});
}

bool ErasedUses::findLostValue(ArrayRef<Operation *> roots,
                               const BadValues &badValues) {
  const Pool &pool = Pool::get();
  Operation *user = nullptr;
  std::string loss;
  auto look = [&](Operation *op, Address at, const char *what) {
    if (at && !pool.isFreed(at))
      return;
    user = op;
    loss = std::string(at ? "freed-" : "null-") + what;
  };
  for (Operation *root : roots)
    if (!pool.isFreed(root))
      root->walk([&](Operation *op) {
        for (Value operand : op->getOperands())
          look(op, operand.getImpl(), "operand");
        for (Block *successor : op->getSuccessors())
          look(op, successor, "successor");
      });
  if (!user)
    return false;
  std::optional<Culprit> maker = badValues.findNull();
  Finding lost{{Oracle::Dangling, "output",
                signaturePart(journal.pass) + "/" + loss +
                    (maker ? "/" + journal.familyOf(maker->attempt) : "")}};
  int attempt = kNoAttempt, step = 0;
  StringRef blame = "not singled out: no attempt was seen to lose it";
  Deed deed;
  if (FindingLog::current()->isExplained(symptoms::LostOperand{lost, step})) {
    attempt = journal.steps[step].attempt;
    blame = kBlameDriver;
  } else if (maker) {
    attempt = maker->attempt;
    blame = maker->blame;
    deed = maker->deed;
    lost.details = {maker->detail};
  }
  journal.add(
      lost.signature, Severity::WrongIR, attempt, blame,
      [&](Finding &finding) {
        finding.summary = "the conversion leaves a null or freed operand in " +
                          journal.nameOf(user);
        finding.details = lost.details;
        if (lost.details.empty())
          finding.op = journal.nameOf(user);
      },
      deed);
  return true;
}
