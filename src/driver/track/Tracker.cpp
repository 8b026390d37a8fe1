#include "src/driver/track/Tracker.h"

#include "src/support/Version.h"

#include "mlir/IR/Operation.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

SmallVector<Value, 4> rollfuzz::replacedBy(const Step &step) {
  if (step.kind == StepKind::ReplaceOp)
    return SmallVector<Value, 4>(step.subjectAs<Operation>()->getResults());
  if (step.kind == StepKind::ReplaceValue)
    return {Value::getFromOpaquePointer(step.subject)};
  return {};
}

void Commit::lookUpReplacements() {
  replacements = driver.findReplacementGroups(step.kind, replacedBy(step));
  unlinked = nullptr;
  for (const Addresses &group : replacements)
    for (Address value : group)
      if (Operation *op = Value::getFromOpaquePointer(value).getDefiningOp();
          op && !op->getBlock() && !unlinked)
        unlinked = value;
}

Tracker::Tracker(FindingLog &log, const Witness &witness,
                 Statistics *statistics)
    : log(log), statistics(statistics), tracking{log, witness} {
  setDriverObserver(this);
}

const OpenAttempt *Tracker::currentAttempt() const {
  return conversions.empty() ||
                 attempts.size() == conversions.back().outerAttempts
             ? nullptr
             : &attempts.back();
}

bool Tracker::isCancelled(const Step &step) const {
  return step.kind == StepKind::ModifyOp && !step.isBracket &&
         currentAttempt() && currentAttempt()->isInPattern;
}

bool Tracker::undidRealChange() const {
  return llvm::any_of(
      undone, [](const Step &step) { return step.kind != StepKind::Cast; });
}

void Tracker::capture(const Extent &extent, Snapshot &snapshot) const {
  captureIR(extent, snapshot.ir);
  captureTables(extent, driver(), snapshot.driver);
}

void Tracker::driverStarts(ConversionRequest &request) {
  conversions.push_back(
      {request.allowsRollback, attempts.size(), undoneKeys.size()});
}

void Tracker::driverStops(bool) {
  undoneKeys.resize(conversions.pop_back_val().outerUndoneKeys);
  if (conversions.empty())
    suspects.conversionEnds();
}

void Tracker::patternsBegin(Driver driver, Operation *) {
  conversions.back().driver = driver;
  emit(DriverGoesOn{});
}

void Tracker::foldBegins(Driver driver, Operation *op) {
  Tracker::patternsBegin(driver, op);
}

void Tracker::foldEnds(Operation *op, ArrayRef<Value> results) {
  if (!results.empty())
    emit(FoldGivesValues{driver(), op, results});
}

void Tracker::attemptBegins(Operation *op, const Pattern &pattern) {
  suspects.attemptBegins();
  attempts.push_back({checkpoint(op), &pattern});
}

void Tracker::patternEnds(bool succeeded) {
  attempts.back().isInPattern = false;
  attempts.back().hasSucceeded = succeeded;
  if (succeeded)
    emit(DriverGoesOn{});
}

bool Tracker::keepsAttempt(bool legal) {
  attempts.back().isLegal = legal;
  return !attempts.back().isForced;
}

void Tracker::attemptEnds(bool kept) {
  suspects.attemptEnds(kept);
  emit(StepEnds{});
  judgeAttempt(kept);
  attempts.pop_back();
}

int Tracker::stepLogged(Driver driver, const Step &step) {
  conversions.back().driver = driver;
  suspects.stepLogged();
  // The cast for one of an op's results can hide what a later one needs.
  if (step.isCastOfOne() && commit) {
    commit->lookUpReplacements();
    emit(ReplacementsFound{*commit});
  }
  emit(StepLogged{step, commit ? &*commit : nullptr});
  if (kIsModernMlir)
    noteMappedTo(step);
  return 0;
}

/// It is done now, since a later step may overwrite what this one has mapped.
void Tracker::noteMappedTo(const Step &step) {
  auto note = [&](Address value) {
    undoneKeys.push_back({{value}, step.kind, Table::MappedTo});
  };
  if (step.kind == StepKind::Cast && !step.mappedKey.empty())
    for (Value result : step.subjectAs<Operation>()->getResults())
      note(result.getImpl());
  for (Value replaced : replacedBy(step))
    if (auto entry = driver().find(Table::Mapping, {replaced.getImpl()}))
      llvm::for_each(entry->value, note);
}

void Tracker::regionConverts(Address region) {
  undoneKeys.push_back(
      {{region}, StepKind::ConvertBlock, Table::RegionConverters});
}

void Tracker::undoBegins(const Step &step) {
  log.enter("undo", nameIn(kStepNames, step.kind));
  suspects.undoBegins(step);
  if (step.isBracket)
    return;
  undone.push_back(step);
  emit(UndoBegins{step});
}

void Tracker::undoEnds(const Step &step) {
  log.enter("driver");
  suspects.undoEnds(step.kind);
  emit(StepEnds{});
  if (!step.mappedKey.empty())
    undoneKeys.push_back({step.mappedKey, step.kind});
  for (Value replaced : replacedBy(step))
    undoneKeys.push_back({{replaced.getImpl()}, step.kind});
  if (isCancelled(step))
    endRollback(Trigger::Cancelled);
}

void Tracker::endRollback(Trigger trigger) {
  emit(RollbackEnds{trigger, undone});
  if (statistics) {
    for (const Step &step : undone)
      ++statistics->undone[static_cast<size_t>(step.kind)]
                          [static_cast<size_t>(trigger)];
    statistics->rollbacks += !undone.empty() && trigger != Trigger::Cancelled;
    statistics->casesWithRealUndo |= undidRealChange();
  }
  undone.clear();
}

void Tracker::commitBegins(const Step &step) {
  conversions.back().hasCommitted = true;
  suspects.commitBegins();
  commit.emplace(Commit{driver(), step}).lookUpReplacements();
  emit(CommitBegins{*commit});
  emit(ReplacementsFound{*commit});
  log.enter("commit", nameIn(kStepNames, step.kind));
}

void Tracker::commitEnds(const Step &) {
  emit(StepEnds{});
  emit(CommitEnds{*commit});
  commit.reset();
}
