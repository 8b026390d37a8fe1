#include "src/targets/pass/track/PassTracker.h"

#include "src/driver/known/RootReplaced.h"
#include "src/oracle/Assertions.h"
#include "src/support/Version.h"
#include "src/targets/pass/track/Guidance.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static PassTracker *current = nullptr;

void passes::ignoreAssertion(const char *) {}

namespace {
class PassHooks : public PassInstrumentation {
public:
  explicit PassHooks(PassTracker &tracker) : tracker(tracker) {}

  void runBeforePass(Pass *pass, Operation *op) override {
    StringRef argument = pass->getArgument();
    tracker.passBegins(argument.empty() ? pass->getName() : argument, op);
  }
  void runAfterPass(Pass *, Operation *) override { tracker.passEnds(false); }
  void runAfterPassFailed(Pass *, Operation *) override {
    tracker.passEnds(true);
  }

private:
  PassTracker &tracker;
};
} // namespace

PassTracker::PassTracker(const Plan &plan, Tally &tally, RunResult &result,
                         Journal &journal, KnownBugs &knownBugs,
                         std::function<void()> endRun)
    : Tracker(knownBugs, &tally.statistics), plan(plan), tally(tally),
      result(result), endRun(std::move(endRun)), journal(journal),
      steering(plan, tally.steered), inspector(journal, plan.showsAccepted),
      erasedUses(journal) {
  current = this;
  setAssertionHandler(ignoreAssertion);
  log.addContext = [&](Finding &finding) {
    journal.addContext(finding, author);
  };
  log.describeAddress = [&](Address at) {
    return journal.historyOf(freedAddress = at);
  };
  resume();
}

void PassTracker::instrument(PassManager &manager) {
  journal.clear();
  taint.reset();
  if (plan.listsBlockers)
    blockers.emplace(journal);
  manager.addInstrumentation(std::make_unique<PassHooks>(*this));
}

void PassTracker::passBegins(StringRef name, Operation *op) {
  runningPasses.push_back({name.str(), op});
  journal.pass = name;
}

void PassTracker::passEnds(bool failed) {
  tally.failedPasses += failed;
  runningPasses.pop_back();
  // The last pass keeps its name for a crash in what follows it.
  if (!runningPasses.empty() && !conversions.empty())
    journal.pass = runningPasses.back().name;
}

void PassTracker::finish() {
  tally.objects = Pool::get().allObjects().size();
  tally.statistics.reuses = Pool::get().reuseCount();
  result.undone = steering.undone;
}

void PassTracker::enter(Phase next, int nextAuthor, const Step *step) {
  static constexpr std::array kPhaseNames{"pass", "driver", "pattern",
                                          "fold", "undo",   "commit"};
  phase = next;
  author = nextAuthor;
  log.enter(nameIn(kPhaseNames, phase),
            step ? nameIn(kStepNames, step->kind) : nullptr);
  Pool::get().clock = author + 1;
}

void PassTracker::resume() {
  if (conversions.empty())
    return enter(Phase::Pass, kNoAttempt);
  if (!currentAttempt())
    return enter(Phase::Driver, kNoAttempt);
  enter(currentAttempt()->isInPattern ? Phase::Pattern : Phase::Driver,
        tries.back().record);
}

void PassTracker::limitTime() {
  // Setting the timer takes a system call, which is too much for every op.
  constexpr std::chrono::milliseconds kRenewal(50);
  auto now = std::chrono::steady_clock::now();
  if (timer && now - timerSetAt < kRenewal)
    return;
  timerSetAt = now;
  // A pattern or a commit may rightly work through all of the IR.
  constexpr int kPatience = 4, kObjectsEachMillisecond = 5;
  timer.emplace(kPatience * plan.hangMilliseconds +
                Pool::get().allObjects().size() / kObjectsEachMillisecond);
}

void PassTracker::driverStarts(ConversionRequest &request) {
  setAssertionHandler([](const char *expression) {
    current->assertionFailed(messageOfAssertion(expression));
  });
  ++tally.conversions;
  result.pass = journal.pass;
  tally.withoutRollback += !request.allowsRollback;
  if (plan.kind == RunKind::NoRollback && !request.isAnalysis)
    request.allowsRollback = false;
  journal.forgetPatternAddresses();
  Tracker::driverStarts(request);
  // An analysis leaves its input alone, whether or not it succeeds.
  Input &input = inputs.emplace_back(
      Input{request.isAnalysis ? ArrayRef<Operation *>() : request.roots,
            request.allowsRollback && !plan.reusesAddresses(),
            static_cast<int>(journal.attempts.size()), Coverage(Extent())});
  if (input.isInspected) {
    input.coverage = Coverage(Extent::whole(input.roots));
    captureIR(input.coverage.extent, input.facts);
  }
  resume();
}

void PassTracker::driverStops(bool succeeded) {
  const Input &input = inputs.back();
  enter(Phase::Driver, kNoAttempt);
  endRollback(succeeded ? Trigger::IllegalConstant : Trigger::ConversionFailed);
  if (!succeeded && !conversions.back().hasCommitted && input.isInspected &&
      !input.roots.empty() && !taint) {
    for (AttemptRecord &record :
         llvm::drop_begin(journal.attempts, input.firstAttempt))
      record.undoneBy = record.undoneBy.value_or(Trigger::ConversionFailed);
    if (inspector.inspectConversion(input.coverage, input.facts,
                                    input.firstAttempt))
      noteTaint();
  }
  if (succeeded && !taint && !plan.reusesAddresses() &&
      erasedUses.findLostValue(input.roots))
    endRun();
  inputs.pop_back();
  Tracker::driverStops(succeeded);
  journal.forgetPatternAddresses();
  if (conversions.empty()) {
    timer.reset();
    setAssertionHandler(ignoreAssertion);
  }
  resume();
}

void PassTracker::patternsBegin(Driver driver, Operation *op) {
  // Only a fold can have been undone outside the end of an attempt.
  endRollback(Trigger::IllegalConstant);
  Tracker::patternsBegin(driver, op);
  opsBeingLegalized.push_back(op);
  steering.patternsBegin();
  isGivingUp = false;
  resume();
  limitTime();
}

void PassTracker::suspect(int attempt) {
  journal.addContext(result.lastSteered, attempt);
  result.culprit = journal.attempts[attempt].pattern->key;
  result.culpritFamily = journal.familyOf(attempt);
}

bool PassTracker::allowsAttempt(Operation *op, const Pattern &pattern) {
  PatternLabel &label = journal.labelOf(pattern);
  Steering::Choice choice = steering.choose(&pattern, label.key);
  if (choice == Steering::Choice::Skip && steering.reachedLimit()) {
    suspect(journal.addAttempt(&label, op));
    journal.attempts.pop_back();
  }
  return choice == Steering::Choice::Try;
}

void PassTracker::attemptBegins(Operation *op, const Pattern &pattern) {
  Tracker::attemptBegins(op, pattern);
  PatternLabel &label = journal.labelOf(pattern);
  steering.attemptBegins(&pattern, label.key, conversions.back().rollsBack);
  bool isInspected = inputs.back().isInspected;
  tries.push_back(
      {journal.addAttempt(&label, op),
       Coverage(isInspected ? inspector.chooseExtent(op, label, driver())
                            : Extent())});
  if (isInspected)
    capture(tries.back().coverage.extent, *attempts.back().before);
  resume();
}

void PassTracker::patternEnds(bool succeeded) {
  Tracker::patternEnds(succeeded);
  AttemptRecord &record = journal.attempts[tries.back().record];
  record.pastLastObject = Pool::get().allObjects().size();
  if (!succeeded)
    record.undoneBy = Trigger::PatternFailed;
  resume();
  if (!runningPasses.empty())
    stopIfPassLosesItsOp(Pool::get().isFreed(runningPasses.back().op), author);
}

bool PassTracker::keepsAttempt(bool legal) {
  attempts.back().isForced = legal && steering.forces();
  bool keeps = Tracker::keepsAttempt(legal) && legal;
  journal.attempts[tries.back().record].undoneBy =
      keeps ? std::nullopt : std::optional(attempts.back().trigger());
  if (attempts.back().isForced && steering.reachedLimit())
    suspect(tries.back().record);
  return keeps;
}

bool PassTracker::wasForced(int attempt) const {
  return attempt != kNoAttempt &&
         journal.attempts[attempt].undoneBy == Trigger::Forced;
}

void PassTracker::judgeAttempt(bool kept) {
  const OpenAttempt &attempt = attempts.back();
  int record = tries.back().record;
  Inspection inspection;
  if (!kept && inputs.back().isInspected)
    inspection =
        inspector.inspectAttempt(tries.back().coverage, *attempt.before,
                                 undoneSince(attempt), driver(), record);
  bool isWorthSkipping = inspection.tableFinding || undidRealChange();
  endRollback(kept ? Trigger::IllegalConstant : attempt.trigger());
  if (!kept && conversions.back().rollsBack && blockers)
    blockers->attemptUndone(record, inspection.leftChange);
  noteOutcome(journal.attempts[record].pattern->key,
              journal.attempts[record].undoneBy, tries.size());
  if (attempt.isForced && (inspection.leftChange || steering.reachedLimit())) {
    result.lastSteered = inspection.tableFinding.value_or(Finding());
    suspect(record);
    if (inspection.leftChange)
      endRun();
  }
  if (inspection.leftChange)
    noteTaint();
  steering.attemptEnds(kept, isWorthSkipping);
}

void PassTracker::attemptEnds(bool kept) {
  Tracker::attemptEnds(kept);
  tries.pop_back();
  resume();
}

bool PassTracker::triesAgain(bool succeeded) {
  if (steering.triesAgain())
    return true;
  if (!succeeded && blockers && conversions.back().rollsBack)
    blockers->couldNotLegalize(opsBeingLegalized.back());
  isGivingUp = !succeeded && !conversions.back().rollsBack;
  opsBeingLegalized.pop_back();
  return false;
}

void PassTracker::foldBegins(Driver driver, Operation *op) {
  Tracker::foldBegins(driver, op);
  if (kStepsBeforeFold && conversions.back().rollsBack)
    journal.steps.back().isBracket = true;
  enter(Phase::Fold, journal.addAttempt(nullptr, op));
  limitTime();
}

void PassTracker::foldEnds(Operation *op, ArrayRef<Value> results) {
  Tracker::foldEnds(op, results);
  int fold = author;
  journal.attempts[fold].pastLastObject = Pool::get().allObjects().size();
  if (results.empty())
    resume();
  else
    enter(Phase::Driver, fold);
  if (blockers)
    blockers->foldMade(fold, results);
}

int PassTracker::stepLogged(Driver driver, const Step &step) {
  Tracker::stepLogged(driver, step);
  StepRecord record{step.kind, step.subject, author};
  if (step.kind == StepKind::ModifyOp)
    record.fingerprint = fingerprintOf(step.subjectAs<Operation>());
  erasedUses.stepLogged(driver, step, record);
  journal.steps.push_back(record);
  return journal.steps.size() - 1;
}

void PassTracker::undoBegins(const Step &step) {
  StepRecord &record = journal.steps[step.origin];
  record.isUndone = true;
  record.wasCancelled = isCancelled(step);
  const OpenAttempt *attempt = currentAttempt();
  if (attempt && !attempt->isInPattern && !step.isBracket &&
      record.attempt == tries.back().record)
    journal.attempts[record.attempt].undoneBy = attempt->trigger();
  else if (!attempt && record.attempt != kNoAttempt &&
           journal.attempts[record.attempt].pattern)
    journal.attempts[record.attempt].undoneBy = Trigger::ConversionFailed;
  enter(Phase::Undo, record.attempt, &step);
  Tracker::undoBegins(step);
  erasedUses.undoBegins(step);
  if (inputs.back().isInspected)
    inspector.undoBegins(step);
}

void PassTracker::undoEnds(const Step &step) {
  Tracker::undoEnds(step);
  if (inspector.inspectUndo(step))
    noteTaint();
  resume();
}

void PassTracker::stopIfPassLosesItsOp(bool isLost, int attempt) {
  if (!isLost)
    return;
  journal.add(known::kPassRootReplaced, Severity::Crash, attempt,
              "the driver, which does not refuse it; run the pass on an "
              "enclosing op",
              [](Finding &finding) {
                finding.summary =
                    "a conversion replaces the op that its pass runs on";
                finding.details = {
                    "the pass manager still holds that op, and will use it"};
              });
  endRun();
}

void PassTracker::commitBegins(const Step &step) {
  enter(Phase::Commit, journal.steps[step.origin].attempt, &step);
  limitTime();
  if (step.kind == StepKind::ReplaceOp && !runningPasses.empty())
    stopIfPassLosesItsOp(step.subject == runningPasses.back().op, author);
  Tracker::commitBegins(step);
  erasedUses.commitBegins(knownBugs, step);
}

void PassTracker::cleanupEnds() { enter(Phase::Driver, kNoAttempt); }
