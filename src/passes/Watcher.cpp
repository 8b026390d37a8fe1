#include "src/passes/Watcher.h"

#include "src/passes/Guidance.h"
#include "src/probe/Assertions.h"
#include "src/probe/Version.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static Watcher *current = nullptr;

void passes::ignoreAssertion(const char *) {}

namespace {
class PassFollower : public PassInstrumentation {
public:
  explicit PassFollower(Watcher &watcher) : watcher(watcher) {}

  void runBeforePass(Pass *pass, Operation *op) override {
    StringRef argument = pass->getArgument();
    watcher.passBegins(argument.empty() ? pass->getName() : argument, op);
  }
  void runAfterPass(Pass *, Operation *) override { watcher.passEnds(false); }
  void runAfterPassFailed(Pass *, Operation *) override {
    watcher.passEnds(true);
  }

private:
  Watcher &watcher;
};
} // namespace

Watcher::Watcher(const Plan &plan, Tally &tally, RunResult &result,
                 FindingLog &log, std::function<void()> endRun)
    : plan(plan), tally(tally), result(result), log(log),
      endRun(std::move(endRun)), journal(log.verdict.findings),
      steering(plan, tally.steered), inspector(journal, plan.showsAccepted),
      hazards(journal, log) {
  setDriverObserver(current = this);
  setAssertionHandler(ignoreAssertion);
  log.addContext = [this](Finding &finding) {
    journal.addContext(finding, author);
  };
  log.describeAddress = [this](Address at) {
    return journal.historyOf(freedAddress = at);
  };
  resume();
}

Watcher::~Watcher() { setDriverObserver(nullptr); }

void Watcher::instrument(PassManager &manager) {
  journal.clear();
  taint.reset();
  if (plan.listsBlockers)
    blockers.emplace(journal);
  manager.addInstrumentation(std::make_unique<PassFollower>(*this));
}

void Watcher::passBegins(StringRef name, Operation *op) {
  runningPasses.push_back({name.str(), op});
  journal.pass = name;
}

void Watcher::passEnds(bool failed) {
  tally.failedPasses += failed;
  runningPasses.pop_back();
  // The last pass keeps its name for a crash in what follows it.
  if (!runningPasses.empty() && !conversions.empty())
    journal.pass = runningPasses.back().name;
}

void Watcher::finish() {
  tally.objects = Pool::get().allObjects().size();
  tally.statistics.reuses = Pool::get().reuseCount();
  result.undone = steering.undone;
}

void Watcher::enter(Phase next, int nextAuthor, const Step *step) {
  static constexpr std::array kPhaseNames{"pass", "driver", "pattern",
                                          "fold", "undo",   "commit"};
  phase = next;
  author = nextAuthor;
  log.phase = nameIn(kPhaseNames, phase);
  log.phaseSubject = step ? nameIn(kStepNames, step->kind) : nullptr;
  Pool::get().clock = author + 1;
}

void Watcher::resume() {
  if (conversions.empty())
    return enter(Phase::Pass, kNoAttempt);
  if (open.size() == conversions.back().outerAttempts)
    return enter(Phase::Driver, kNoAttempt);
  enter(open.back().isInPattern ? Phase::Pattern : Phase::Driver,
        open.back().record);
}

void Watcher::limitTime() {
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

void Watcher::driverStarts(ConversionRequest &request) {
  setAssertionHandler([](const char *expression) {
    current->assertionFailed(messageOfAssertion(expression));
  });
  ++tally.conversions;
  result.pass = journal.pass;
  tally.withoutRollback += !request.allowsRollback;
  if (plan.kind == RunKind::NoRollback && !request.isAnalysis)
    request.allowsRollback = false;
  journal.forgetPatternAddresses();
  Conversion &conversion = conversions.emplace_back(
      Conversion{request.roots, request.allowsRollback,
                 request.allowsRollback && !plan.reusesAddresses(),
                 static_cast<int>(journal.attempts.size()), open.size()});
  // An analysis leaves its input alone, whether or not it succeeds.
  if (request.isAnalysis)
    conversion.roots.clear();
  if (conversion.isInspected)
    inspector.prepareConversion(conversion.input, conversion.roots);
  resume();
}

void Watcher::driverStops(bool succeeded) {
  Conversion &conversion = conversions.back();
  enter(Phase::Driver, kNoAttempt);
  countRollback(conversion.undone, Trigger::ConversionFailed);
  if (!succeeded && !conversion.hasCommitted && conversion.isInspected &&
      !conversion.roots.empty() && !taint) {
    for (AttemptRecord &record :
         llvm::drop_begin(journal.attempts, conversion.firstAttempt))
      record.undoneBy = record.undoneBy.value_or(Trigger::ConversionFailed);
    if (inspector.inspectConversion(conversion.input, conversion.firstAttempt))
      noteTaint();
  }
  if (succeeded && !taint && !plan.reusesAddresses() &&
      hazards.findLostValue(conversion.roots))
    endRun();
  conversions.pop_back();
  journal.forgetPatternAddresses();
  if (conversions.empty()) {
    timer.reset();
    setAssertionHandler(ignoreAssertion);
  }
  resume();
}

void Watcher::patternsBegin(Driver driver, Operation *op) {
  conversions.back().driver = driver;
  opsBeingLegalized.push_back(op);
  steering.patternsBegin();
  isGivingUp = false;
  resume();
  limitTime();
}

void Watcher::suspect(int attempt) {
  journal.addContext(result.lastSteered, attempt);
  result.culprit = journal.attempts[attempt].pattern->key;
  result.culpritFamily = journal.familyOf(attempt);
}

bool Watcher::allowsAttempt(Operation *op, const Pattern &pattern) {
  PatternLabel &label = journal.labelOf(pattern);
  Steering::Choice choice = steering.choose(&pattern, label.key);
  if (choice == Steering::Choice::Skip && steering.reachedLimit()) {
    suspect(journal.addAttempt(&label, op));
    journal.attempts.pop_back();
  }
  return choice == Steering::Choice::Try;
}

void Watcher::attemptBegins(Operation *op, const Pattern &pattern,
                            bool admitted) {
  if (!admitted)
    return;
  Conversion &conversion = conversions.back();
  PatternLabel &label = journal.labelOf(pattern);
  steering.attemptBegins(&pattern, label.key, conversion.rollsBack);
  open.push_back({journal.addAttempt(&label, op)});
  if (checkpoints.size() < open.size())
    checkpoints.emplace_back();
  if (conversion.isInspected)
    inspector.prepare(checkpoints[open.size() - 1], *conversion.driver,
                      open.back().record);
  resume();
}

void Watcher::endPattern(std::optional<Trigger> undoneBy) {
  open.back().isInPattern = false;
  AttemptRecord &record = journal.attempts[open.back().record];
  record.pastLastObject = Pool::get().allObjects().size();
  record.undoneBy = undoneBy;
  resume();
  if (!runningPasses.empty())
    stopIfPassLosesItsOp(Pool::get().isFreed(runningPasses.back().op), author);
}

void Watcher::patternSucceeded() { endPattern(std::nullopt); }

void Watcher::patternFailed() { endPattern(Trigger::PatternFailed); }

bool Watcher::keepsAttempt(bool legal) {
  std::optional<Trigger> &undoneBy =
      journal.attempts[open.back().record].undoneBy;
  undoneBy.reset();
  if (!legal)
    undoneBy = Trigger::IllegalResult;
  else if (steering.forces())
    undoneBy = Trigger::Forced;
  if (undoneBy == Trigger::Forced && steering.reachedLimit())
    suspect(open.back().record);
  return !undoneBy;
}

bool Watcher::wasForced(int attempt) const {
  return attempt != kNoAttempt &&
         journal.attempts[attempt].undoneBy == Trigger::Forced;
}

void Watcher::countRollback(ArrayRef<unsigned> undone, Trigger trigger) {
  bool undidAny = false;
  for (auto [kind, count] : llvm::enumerate(undone)) {
    tally.statistics.undone[kind][static_cast<size_t>(trigger)] += count;
    undidAny |= count > 0;
    if (count > 0 && kind != static_cast<size_t>(StepKind::Cast))
      tally.statistics.casesWithRealUndo = 1;
  }
  tally.statistics.rollbacks += undidAny;
}

void Watcher::attemptEnds(bool kept) {
  Conversion &conversion = conversions.back();
  OpenAttempt attempt = open.back();
  const AttemptRecord &record = journal.attempts[attempt.record];
  Inspection inspection;
  if (!kept && conversion.isInspected)
    inspection = inspector.inspectAttempt(checkpoints[open.size() - 1],
                                          *conversion.driver, attempt.record);
  if (!kept)
    countRollback(attempt.undone, *record.undoneBy);
  if (!kept && conversion.rollsBack && blockers)
    blockers->attemptUndone(attempt.record, inspection.leftChange);
  noteOutcome(record.pattern->key, record.undoneBy, open.size());
  if (wasForced(attempt.record) &&
      (inspection.leftChange || steering.reachedLimit())) {
    result.lastSteered = inspection.tableFinding.value_or(Finding());
    suspect(attempt.record);
    if (inspection.leftChange)
      endRun();
  }
  if (inspection.leftChange)
    noteTaint();
  attempt.undone[static_cast<size_t>(StepKind::Cast)] = 0;
  steering.attemptEnds(kept, inspection.tableFinding ||
                                 attempt.undone != OpenAttempt().undone);
  open.pop_back();
  resume();
}

bool Watcher::triesAgain(bool succeeded) {
  if (steering.triesAgain())
    return true;
  if (!succeeded && blockers && conversions.back().rollsBack)
    blockers->couldNotLegalize(opsBeingLegalized.back());
  isGivingUp = !succeeded && !conversions.back().rollsBack;
  opsBeingLegalized.pop_back();
  return false;
}

void Watcher::foldBegins(Driver driver, Operation *op) {
  conversions.back().driver = driver;
  if (kStepsBeforeFold && conversions.back().rollsBack)
    journal.steps.back().isBracket = true;
  enter(Phase::Fold, journal.addAttempt(nullptr, op));
  limitTime();
}

void Watcher::foldEnds(Operation *op, ArrayRef<Value> results) {
  int fold = author;
  journal.attempts[fold].pastLastObject = Pool::get().allObjects().size();
  if (results.empty())
    resume();
  else
    enter(Phase::Driver, fold);
  if (blockers)
    blockers->foldMade(fold, results);
}

int Watcher::stepLogged(Driver driver, const Step &step) {
  conversions.back().driver = driver;
  StepRecord record{step.kind, step.subject, author};
  if (step.kind == StepKind::ModifyOp)
    record.fingerprint = fingerprintOf(step.subjectAs<Operation>());
  hazards.stepLogged(driver, step, record);
  journal.steps.push_back(record);
  return journal.steps.size() - 1;
}

void Watcher::undoBegins(const Step &step) {
  StepRecord &record = journal.steps[step.origin];
  record.isUndone = true;
  record.wasCancelled = phase == Phase::Pattern;
  Conversion &conversion = conversions.back();
  bool isInAttempt = open.size() > conversion.outerAttempts;
  if (!record.isBracket && !record.wasCancelled)
    ++(isInAttempt ? open.back().undone
                   : conversion.undone)[static_cast<size_t>(step.kind)];
  if (isInAttempt && !open.back().isInPattern && !record.isBracket &&
      record.attempt == open.back().record) {
    std::optional<Trigger> &undoneBy =
        journal.attempts[record.attempt].undoneBy;
    undoneBy = undoneBy.value_or(Trigger::IllegalResult);
  } else if (!isInAttempt && record.attempt != kNoAttempt &&
             journal.attempts[record.attempt].pattern) {
    journal.attempts[record.attempt].undoneBy = Trigger::ConversionFailed;
  }
  enter(Phase::Undo, record.attempt, &step);
  hazards.undoBegins(step);
  if (conversion.isInspected)
    inspector.undoBegins(step);
}

void Watcher::undoEnds(const Step &step) {
  log.forgetForeseen();
  if (inspector.inspectUndo(step))
    noteTaint();
  auto noteKey = [&](const Addresses &key) {
    // An outer attempt's comparison meets the entries that an inner one lost.
    for (size_t depth = conversions.back().outerAttempts; depth < open.size();
         ++depth)
      checkpoints[depth].undoneKeys.push_back({key, step.kind});
  };
  if (!step.mappedKey.empty())
    noteKey(step.mappedKey);
  if (step.kind == StepKind::ReplaceValue)
    noteKey({step.subject});
  else if (step.kind == StepKind::ReplaceOp)
    for (Value value : step.subjectAs<Operation>()->getResults())
      noteKey({value.getImpl()});
  resume();
}

void Watcher::stopIfPassLosesItsOp(bool isLost, int attempt) {
  if (!isLost)
    return;
  journal.add("sanity/crash/pass-root-replaced", Severity::Crash, attempt,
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

void Watcher::commitBegins(const Step &step) {
  enter(Phase::Commit, journal.steps[step.origin].attempt, &step);
  conversions.back().hasCommitted = true;
  limitTime();
  if (step.kind == StepKind::ReplaceOp && !runningPasses.empty())
    stopIfPassLosesItsOp(step.subject == runningPasses.back().op, author);
  hazards.commitBegins(*conversions.back().driver, step);
}

void Watcher::cleanupEnds() { enter(Phase::Driver, kNoAttempt); }
