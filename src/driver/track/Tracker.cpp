#include "src/driver/track/Tracker.h"

#include "src/support/Version.h"

#include "mlir/IR/Operation.h"

using namespace mlir;
using namespace rollfuzz;

Tracker::Tracker(KnownBugs &knownBugs, Statistics *statistics)
    : log(knownBugs.log), knownBugs(knownBugs), statistics(statistics) {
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
  knownBugs.tell(&KnownBug::patternTakesEffect);
}

void Tracker::foldBegins(Driver driver, Operation *op) {
  Tracker::patternsBegin(driver, op);
}

void Tracker::foldEnds(Operation *op, ArrayRef<Value> results) {
  if (!results.empty())
    knownBugs.tell(&KnownBug::foldReplaces, op);
}

void Tracker::attemptBegins(Operation *op, const Pattern &pattern) {
  suspects.attemptBegins();
  attempts.push_back({checkpoint(op), &pattern});
}

void Tracker::patternEnds(bool succeeded) {
  attempts.back().isInPattern = false;
  attempts.back().hasSucceeded = succeeded;
  if (succeeded)
    knownBugs.tell(&KnownBug::patternTakesEffect);
}

bool Tracker::keepsAttempt(bool legal) {
  attempts.back().isLegal = legal;
  return !attempts.back().isForced;
}

void Tracker::attemptEnds(bool kept) {
  suspects.attemptEnds(kept);
  judgeAttempt(kept);
  attempts.pop_back();
}

int Tracker::stepLogged(Driver driver, const Step &step) {
  conversions.back().driver = driver;
  suspects.stepLogged();
  knownBugs.stepLogged(step);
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
  knownBugs.undoBegins(step);
}

void Tracker::undoEnds(const Step &step) {
  log.enter("driver");
  suspects.undoEnds(step.kind);
  knownBugs.reach(KnownBugs::Until::StepEnds);
  if (!step.mappedKey.empty())
    undoneKeys.push_back({step.mappedKey, step.kind});
  for (Value replaced : replacedBy(step))
    undoneKeys.push_back({{replaced.getImpl()}, step.kind});
  if (isCancelled(step))
    endRollback(Trigger::Cancelled);
}

void Tracker::endRollback(Trigger trigger) {
  if (trigger != Trigger::Cancelled) {
    knownBugs.tell(&KnownBug::rollbackEnds);
    knownBugs.reach(KnownBugs::Until::RollbackEnds);
  }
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
  knownBugs.commitBegins(driver(), step);
  log.enter("commit", nameIn(kStepNames, step.kind));
}
