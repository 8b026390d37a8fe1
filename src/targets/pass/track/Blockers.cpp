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
  lastIllegalSerial = Pool::get().serialAt(op);
  auto fold = foldOfConstant.find(lastIllegalSerial);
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

std::optional<Deed> Blockers::findChange(int attempt) const {
  const AttemptRecord &record = journal.attempts[attempt];
  std::optional<Deed> first;
  int changes = 0;
  for (size_t at = record.firstStep; at < journal.steps.size(); ++at) {
    const StepRecord &step = journal.steps[at];
    if (step.kind == StepKind::Cast || step.isBracket || step.wasCancelled)
      continue;
    bool erasesOwn = step.kind == StepKind::ReplaceOp &&
                     Pool::get().serialAt(step.subject) >= record.firstObject;
    changes += erasesOwn ? -1 : 1;
    first = first.value_or(Deed{Deed::Logged, static_cast<int64_t>(at)});
  }
  return changes > 0 ? first : std::nullopt;
}

void Blockers::attemptUndone(int attempt, bool leftChange) {
  const AttemptRecord &record = journal.attempts[attempt];
  if (record.undoneBy == Trigger::IllegalResult) {
    bool madeIt = lastIllegal && lastIllegalSerial >= record.firstObject &&
                  lastIllegalSerial < record.pastLastObject;
    journal.add(
        {Oracle::NoRollback, "illegal-result", journal.familyOf(attempt)},
        Severity::Latent, attempt, kBlamePattern,
        [&](Finding &finding) {
          finding.summary = "a pattern needs rollback: its result is illegal";
          if (lastIllegal)
            finding.details = {"nothing legalizes " + lastIllegal->str()};
        },
        madeIt ? Deed{Deed::Made, lastIllegalSerial} : Deed());
  } else if (std::optional<Deed> change = findChange(attempt);
             change || leftChange) {
    journal.addBreach(
        {Oracle::NoRollback, "fails-after-change", journal.familyOf(attempt)},
        Severity::Latent, attempt,
        "a pattern needs rollback: it returns failure after changing the IR",
        {}, change.value_or(Deed()));
  } else {
    return;
  }
  blockingAttempts.push_back(Journal::keyOf(*record.pattern, record.op));
}

void Blockers::conversionEnds() {
  foldOfConstant.clear();
  lastIllegal.reset();
}
