#include "src/targets/pass/track/Blockers.h"

#include "mlir/IR/Operation.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

void Blockers::foldMade(int fold, ArrayRef<Value> results) {
  for (Value result : results)
    if (Serial serial = Pool::get().serialAt(result.getImpl());
        serial >= journal.attempts[fold].firstObject)
      foldOfConstant[serial] = fold;
}

void Blockers::couldNotLegalize(Operation *op) {
  lastIllegal.emplace(op);
  auto fold = foldOfConstant.find(Pool::get().serialAt(op));
  if (fold == foldOfConstant.end())
    return;
  AttemptRecord &record = journal.attempts[fold->second];
  record.undoneBy = Trigger::IllegalConstant;
  journal.add({Oracle::NoRollback, "folder",
               signaturePart(record.op.name.getStringRef())},
              Severity::Latent, fold->second,
              "the folder, or the pass's target or folding mode",
              [&](Finding &finding) {
                finding.summary = "a folder needs rollback: its constant is "
                                  "not legal";
                finding.details = {"nothing legalizes " + lastIllegal->str()};
              });
}

bool Blockers::changedIR(int attempt) const {
  const AttemptRecord &record = journal.attempts[attempt];
  int changes = 0;
  for (const StepRecord &step :
       ArrayRef(journal.steps).drop_front(record.firstStep)) {
    if (step.kind == StepKind::Cast || step.isBracket || step.wasCancelled)
      continue;
    bool erasesOwn = step.kind == StepKind::ReplaceOp &&
                     Pool::get().serialAt(step.subject) >= record.firstObject;
    changes += erasesOwn ? -1 : 1;
  }
  return changes > 0;
}

void Blockers::attemptUndone(int attempt, bool leftChange) {
  if (journal.attempts[attempt].undoneBy == Trigger::IllegalResult)
    journal.add(
        {Oracle::NoRollback, "illegal-result", journal.familyOf(attempt)},
        Severity::Latent, attempt, kBlamePattern, [&](Finding &finding) {
          finding.summary = "a pattern needs rollback: its result is illegal";
          if (lastIllegal)
            finding.details = {"nothing legalizes " + lastIllegal->str()};
        });
  else if (leftChange || changedIR(attempt))
    journal.add(
        {Oracle::NoRollback, "fails-after-change", journal.familyOf(attempt)},
        Severity::Latent, attempt, kBlamePattern, [](Finding &finding) {
          finding.summary = "a pattern needs rollback: it returns "
                            "failure after changing the IR";
        });
}
