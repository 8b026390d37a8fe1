#include "src/targets/pass/track/PassTracker.h"

#include "src/oracle/Assertions.h"
#include "src/support/Version.h"
#include "src/targets/pass/track/Guidance.h"

#include "mlir/IR/Operation.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static PassTracker *current = nullptr;

void passes::ignoreAssertion(const char *) {}

PassTracker::PassTracker(const Plan &plan, Tally &tally, RunResult &result,
                         Journal &journal, FindingLog &log,
                         std::function<void()> endRun)
    : Tracker(log, journal, &tally.statistics), plan(plan), tally(tally),
      result(result), endRun(std::move(endRun)), journal(journal),
      steering(plan, tally.steered), inspector(journal, plan.showsAccepted),
      erasedUses(journal), badValues(journal), argumentAttributes(journal) {
  current = this;
  setAssertionHandler([](const char *expression) {
    current->assertionFailed(messageOfAssertion(expression));
  });
  if (plan.listsBlockers)
    blockers.emplace(journal, result.blockingAttempts);
  if (plan.traces) {
    result.traced.deed = plan.deed;
    tracer.emplace(result.traced);
  }
  log.addContext = [&](Finding &finding) {
    journal.addContext(finding, author);
  };
  log.describeAddress = [&](Address at) {
    return journal.historyOf(freedAddress = at);
  };
  if (plan.timesConversions)
    setDriverObserver(&stopwatch.emplace(plan, journal, result.counts));
  else
    rewriteObserver = this;
  resume();
}

PassTracker::~PassTracker() {
  rewriteObserver = nullptr;
  setAssertionHandler(ignoreAssertion);
}

void PassTracker::finish() {
  tally.objects = Pool::get().allObjects().size();
  tally.statistics.reuses = Pool::get().reuseCount();
  result.undone = steering.undone;
  result.blockers = journal.blockers;
  if (plan.countsPatterns)
    journal.countPatterns(result.counts);
  if (findingsBeforeSpoiled)
    journal.findings.resize(*findingsBeforeSpoiled);
}

void PassTracker::enter(Phase next, int nextAuthor, const Step *step) {
  static constexpr std::array kPhaseNames{"pass", "driver", "pattern",
                                          "fold", "undo",   "commit"};
  phase = next;
  author = nextAuthor;
  log.enter(nameIn(kPhaseNames, phase),
            step ? nameIn(kStepNames, step->kind) : nullptr);
  if (phase == Phase::Pass && journal.scriptStep != kNoScriptStep) {
    OperationName name = journal.scriptSteps[journal.scriptStep].op.name;
    // An op's name is interned with a terminating null.
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
    log.enter("step", name.stripDialect().data());
  }
  Pool::get().clock = author + 1;
  const AttemptRecord *record = phase == Phase::Pattern || phase == Phase::Fold
                                    ? &journal.attempts[author]
                                    : nullptr;
  Whereabouts &where = tally.whereabouts;
  Whereabouts::set(where.op, record ? record->op.name.getStringRef() : "");
  Whereabouts::set(where.pattern, record && record->pattern
                                      ? StringRef(record->pattern->family)
                                      : "");
}

void PassTracker::resume() {
  if (conversions.empty()) {
    const Call *call = plainCall();
    if (!call)
      return enter(Phase::Pass, kNoAttempt);
    return enter(journal.attempts[call->attempt].pattern ? Phase::Pattern
                                                         : Phase::Fold,
                 call->attempt);
  }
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
  constexpr int64_t kPatience = 4, kObjectsEachMillisecond = 5;
  startTimer(kPatience * plan.hangMilliseconds +
             countObjects() / kObjectsEachMillisecond);
}

void PassTracker::driverStarts(ConversionRequest &request) {
  if (!runningPasses.empty())
    journal.setPass(runningPasses.back().name);
  for (RunningPass &pass : runningPasses)
    pass.converter = journal.pass;
  if (conversions.empty()) {
    isInScript = journal.scriptStep != kNoScriptStep;
    if (failures)
      failures->conversionBegins();
    badValues.conversionBegins();
  }
  ++tally.conversions;
  tally.withoutRollback += !request.allowsRollback;
  if (request.allowsRollback &&
      !llvm::is_contained(result.passes, journal.pass))
    result.passes.push_back(journal.pass.str());
  request.allowsRollback |= plan.turnsRollbackOn;
  if (plan.turnsRollbackOffIn(journal.pass) && !request.isAnalysis)
    request.allowsRollback = false;
  journal.forgetPatternAddresses();
  Tracker::driverStarts(request);
  // An analysis leaves its input alone, whether or not it succeeds.
  Input &input = inputs.emplace_back(
      Input{request.isAnalysis ? ArrayRef<Operation *>() : request.roots,
            request.allowsRollback && !plan.reusesAddresses() &&
                !findingsBeforeSpoiled,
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
      erasedUses.findLostValue(input.roots, badValues))
    endRun();
  inputs.pop_back();
  Tracker::driverStops(succeeded);
  journal.forgetPatternAddresses();
  if (conversions.empty() && !succeeded)
    conversionFailed();
  if (conversions.empty())
    outermostConversionEnds();
  resume();
}

void PassTracker::outermostConversionEnds() {
  inspector.conversionEnds();
  erasedUses.conversionEnds();
  badValues.conversionEnds();
  if (blockers)
    blockers->conversionEnds();
  lastIllegal.reset();
  firstError.clear();
  opsLeftOut.clear();
  isGivingUp = false;
  cycles.driverBegins();
  limitPassTime();
}

void PassTracker::patternsBegin(Driver driver, Operation *op) {
  // Only a fold can have been undone outside the end of an attempt.
  endRollback(Trigger::IllegalConstant);
  Tracker::patternsBegin(driver, op);
  opsBeingLegalized.push_back(op);
  steering.patternsBegin();
  if (failures)
    failures->patternsBegin(op);
  isGivingUp = false;
  resume();
  limitTime();
}

void PassTracker::suspectAuthor() {
  if (plan.listsBlockers || plan.goesOn || plan.kind == RunKind::NoRollback)
    suspect(author != kNoAttempt || tries.empty() ? author
                                                  : tries.back().record);
}

void PassTracker::suspect(int attempt) {
  if (attempt == kNoAttempt || !journal.attempts[attempt].pattern ||
      findingsBeforeSpoiled)
    return;
  journal.addContext(result.lastSteered, attempt);
  result.culprit = journal.attempts[attempt].pattern->key;
  result.culpritAttempt = attempt;
  result.culpritFamily = journal.familyOf(attempt);
}

bool PassTracker::allowsAttempt(Operation *op, const Pattern &pattern) {
  PatternLabel &label = journal.labelOf(pattern);
  if (llvm::binary_search(plan.leftOut, label.key) ||
      isAvoided(label.name, op)) {
    opsLeftOut.insert(op);
    return false;
  }
  if (isLeftOut(label, op))
    return false;
  Steering::Choice choice = steering.choose(&pattern, label.key);
  if (choice == Steering::Choice::Skip && steering.reachedLimit()) {
    suspect(journal.addAttempt(&label, op));
    journal.attempts.pop_back();
  }
  return choice == Steering::Choice::Try;
}

void PassTracker::attemptAdmitted(const Pattern &pattern, bool admitted) {
  if (failures && !admitted)
    failures->attemptRefused(journal.labelOf(pattern));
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
  if (plan.isAsStock())
    argumentAttributes.patternBegins(op);
  ++label.attempts;
  awaitsPattern = true;
  resume();
  if (failures)
    failures->attemptBegins(author, op);
  if (tracer)
    tracer->attemptBegins(author);
}

void PassTracker::patternEnds(bool succeeded) {
  if (tracer) {
    tracer->attemptEnds(tries.back().record);
    if (tracer->hasCaught(tries.back().record))
      endRun();
  }
  Tracker::patternEnds(succeeded);
  AttemptRecord &record = journal.attempts[tries.back().record];
  record.pastLastObject = countObjects();
  if (succeeded) {
    attemptSucceeded(tries.back().record);
    if (failures)
      failures->patternSucceeded();
    if (plan.checksRules)
      checkRootIsRewritten(tries.back().record);
  } else {
    record.undoneBy = Trigger::PatternFailed;
  }
  if (plan.isAsStock())
    argumentAttributes.patternEnds(succeeded, tries.back().record, driver());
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

void PassTracker::goOnSpoiled() {
  // After a fault of the driver's, nothing more is to be learnt.
  auto change = llvm::find_if(llvm::reverse(journal.findings),
                              [](const Finding &finding) {
                                return finding.severity != Severity::Latent;
                              });
  if (change == journal.findings.rend() ||
      change->signature.oracle != Oracle::Pattern)
    endRun();
  result.spoiler = change->signature.text;
  taint = &*change - journal.findings.data();
  findingsBeforeSpoiled = journal.findings.size();
  steering.hasStopped = true;
  for (Input &input : inputs)
    input.isInspected = false;
}

void PassTracker::judgeAttempt(bool kept) {
  const OpenAttempt &attempt = attempts.back();
  int record = tries.back().record;
  Inspection inspection;
  if (!kept && inputs.back().isInspected)
    inspection =
        inspector.inspectAttempt(tries.back().coverage, *attempt.before,
                                 undoneSince(attempt), driver(), record);
  bool isWorthSkipping =
      inspection.tableFinding || inspection.leftChange || undidRealChange();
  endRollback(kept ? Trigger::IllegalConstant : attempt.trigger());
  if (!kept && conversions.back().rollsBack && blockers)
    blockers->attemptUndone(record, inspection.leftChange);
  noteOutcome(journal.attempts[record].pattern->key,
              journal.attempts[record].undoneBy, tries.size());
  if (attempt.isForced && (inspection.leftChange || steering.reachedLimit())) {
    result.lastSteered = inspection.tableFinding.value_or(Finding());
    suspect(record);
    if (inspection.leftChange)
      goOnSpoiled();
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
  if (!succeeded && tries.empty() &&
      !Pool::get().isFreed(opsBeingLegalized.back()))
    lastIllegal.emplace(opsBeingLegalized.back());
  if (failures)
    failures->patternsEnd(succeeded, opsBeingLegalized.back());
  isGivingUp = !succeeded && !conversions.back().rollsBack;
  opsBeingLegalized.pop_back();
  return false;
}

bool PassTracker::letsStand(Operation *op) {
  bool stands = plan.goesOn && (!currentAttempt() || opsLeftOut.contains(op) ||
                                plan.onlyPass == journal.pass);
  isGivingUp &= !stands;
  return stands;
}

void PassTracker::foldBegins(Driver driver, Operation *op) {
  Tracker::foldBegins(driver, op);
  lastFolded = op;
  if (kStepsBeforeFold && conversions.back().rollsBack)
    journal.steps.back().isBracket = true;
  enter(Phase::Fold, journal.addAttempt(nullptr, op));
  if (tracer)
    tracer->attemptBegins(author);
  limitTime();
}

void PassTracker::foldEnds(Operation *op, ArrayRef<Value> results) {
  Tracker::foldEnds(op, results);
  int fold = author;
  journal.attempts[fold].pastLastObject = countObjects();
  if (tracer) {
    tracer->attemptEnds(fold);
    if (tracer->hasCaught(fold))
      endRun();
  }
  if (!results.empty())
    attemptSucceeded(fold);
  if (results.empty())
    resume();
  else
    enter(Phase::Driver, fold);
  if (blockers)
    blockers->foldMade(fold, results);
}

int PassTracker::stepLogged(Driver driver, const Step &step) {
  if (plan.checksRules && author != kNoAttempt && !taint &&
      phase != Phase::Commit)
    checkReplacements(driver, step);
  Tracker::stepLogged(driver, step);
  StepRecord record{step.kind, step.subject, author};
  if (step.kind == StepKind::ModifyOp)
    record.fingerprint = fingerprintOf(step.subjectAs<Operation>());
  erasedUses.stepLogged(driver, step, record);
  if (step.kind == StepKind::Cast)
    badValues.castMade(step.subjectAs<Operation>(), author);
  if (tracer)
    tracer->stepLogged(journal.steps.size(), step.kind == StepKind::Cast);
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
  if (inputs.back().isInspected && inspector.undoBegins(step))
    noteTaint();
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
  journal.add(
      {Oracle::Sanity, "crash", "pass-root-replaced"}, Severity::Crash, attempt,
      "the driver, which does not refuse it; run the pass on an "
      "enclosing op",
      [](Finding &finding) {
        finding.summary = "a conversion replaces the op that its pass runs on";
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
}

void PassTracker::cleanupEnds() { enter(Phase::Driver, kNoAttempt); }
