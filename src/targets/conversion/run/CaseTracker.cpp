#include "src/targets/conversion/run/CaseTracker.h"

#include "src/driver/known/CastOfCastCycle.h"
#include "src/driver/known/FoldLeavesConstants.h"
#include "src/driver/known/LegalizeSharesConverter.h"
#include "src/driver/known/MappedToReuse.h"
#include "src/driver/known/PdlRangeMoves.h"
#include "src/driver/track/Dangling.h"
#include "src/oracle/FixedBuild.h"
#include "src/oracle/Traps.h"
#include "src/targets/conversion/oracle/Reconcile.h"
#include "src/targets/conversion/oracle/Reference.h"
#include "src/targets/conversion/run/Features.h"

#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace rollfuzz;

static int numberOf(const Pattern &pattern) {
  return numberWithBenefit(pattern.getBenefit().getBenefit());
}

CaseTracker::CaseTracker(RunState &run)
    : Tracker(run.knownBugs,
              run.settings.primary ? &run.log.verdict.statistics : nullptr),
      folder(run), immediate(run), run(run),
      fuel(run.model.ir.limits().attempts),
      context(run, [this] { return locate(); }) {
  decisions.reserve(fuel);
  if (run.input.options.noRollback)
    irEvents = this;
  run.afterCall = [this] {
    bindPendingBlock(this->run);
    settleFolds(nullptr);
    immediate.checkTables(driver());
  };
}

CaseTracker::~CaseTracker() {
  irEvents = nullptr;
  // With rollback off, the harm may show only when the twins are compared.
  if (run.settings.allowRollback)
    log.forgetForeseen();
}

Scene CaseTracker::locate() const {
  if (!folds.empty() && folds.back().undone)
    return {&folds.back().model->ir, folds.back().root, std::nullopt,
            Trigger::IllegalConstant, folds.back().traceSize};
  std::optional<Trigger> trigger;
  if (!undone.empty())
    trigger =
        tries.empty() ? Trigger::ConversionFailed : attempts.back().trigger();
  if (tries.empty())
    return {nullptr, kNone, std::nullopt, trigger};
  if (run.call && run.call->kind == CallKind::CancelModification)
    trigger = Trigger::Cancelled;
  return {&tries.back().model->ir, tries.back().root, tries.back().pattern,
          trigger};
}

void CaseTracker::refused(StringRef message) {
  if (run.usage == Usage::Misuse) {
    log.verdict.refusal = message.str();
    return log.verdict.abandon(kMisuse);
  }
  gaveUp = message.contains("produced IR that could not be legalized") ||
           message.contains("folder rollback of IR modifications requested");
  // That is how rollback off treats a result that cannot be legalized.
  if (gaveUp && (run.settings.deadEnd || immediate.acceptAbort(message)))
    return;
  suspects.refused(message);
  std::string cause;
  knownBugs.tell(&KnownBug::nameRefusal, message, cause);
  log.record({Oracle::Sanity, "assertion", slugOf(message) + cause},
             Severity::Crash, [&](Finding &finding) {
               finding.summary = "MLIR gave up: " + message.str();
             });
}

void CaseTracker::heardBegin(const Pattern &pattern, Operation *op) {
  run.transcript.add(Observable::Notifications, [&] {
    return patternName(run.input, numberOf(pattern)) + " begins on " +
           run.transcript.describe(op);
  });
  ++beginsHeard;
  lastBeginHeard = {&pattern, op};
}

void CaseTracker::heardEnd(const Pattern &pattern, bool succeeded) {
  run.transcript.add(Observable::Notifications, [&] {
    return patternName(run.input, numberOf(pattern)) +
           (succeeded ? " succeeds" : " fails");
  });
  AttemptNotices &notices = tries.back().notices;
  ++notices.ends;
  notices.lastEndSucceeded = succeeded;
  notices.isMisnamed |= &pattern != attempts.back().pattern;
}

void CaseTracker::sawError(Location location) {
  if (!run.predicts())
    return;
  Id failure = run.agenda.findFailure();
  if (failure != kNone && run.bound.dialect.numberOf(location) ==
                              run.model.ir.ops[failure].traits.location)
    return;
  failedToMaterialize = true;
  run.materializations.checkFailure(extent.ops.front().first, location);
}

CaseTracker::ModelMark CaseTracker::mark(Checkpoint &saved) {
  ModelMark result{run.bound.idOf(saved.op), run.trace.size()};
  *result.model = run.model;
  if (afterUndo)
    saved.before = *std::exchange(afterUndo, std::nullopt);
  else if (run.judges())
    capture(extent, *saved.before);
  return result;
}

void CaseTracker::checkModel(const DriverState &state) {
  // The driver then has no mapping.
  if (run.input.options.noRollback)
    return;
  auto addressOf = [&](Id value) { return run.bound.value(value).getImpl(); };
  auto idOf = [&](Address address) {
    return Pool::get().isFreed(address) ? kNone : run.bound.idOf(address);
  };
  checkMapping(run.model.ir, state, {addressOf, idOf}, log);
}

void CaseTracker::endRollback(Trigger trigger) {
  realRollbacks += undidRealChange();
  const Step *previous = undone.data();
  for (const Step &step : undone)
    countUndo(step, std::exchange(previous, &step)->kind, trigger, run.depth,
              Pool::get().reuseCount() > 0);
  Tracker::endRollback(trigger);
}

/// The allocator aims at them, and a report tells which were reused.
static bool needsStaleAddresses(const RunState &run) {
  ReusePolicy policy = run.settings.reuse.policy;
  return policy == ReusePolicy::Aimed ||
         (policy != ReusePolicy::Never && run.log.options.explain);
}

void CaseTracker::restore(const ModelMark &mark, const Checkpoint &saved,
                          Trigger trigger, bool compares) {
  log.enter("check");
  run.model = *mark.model;
  Recycled<Snapshot> now;
  if (compares && run.judges()) {
    capture(extent, *now);
    checkDangling(*now, run.trace, log, run.settings.allowRollback);
    compareIR(Oracle::Snapshot, saved.before->ir, now->ir, run.trace, log);
    compareTables(saved.before->driver, now->driver, undoneSince(saved),
                  run.trace, log);
    checkModel(now->driver);
    afterUndo = std::move(now);
  } else if (compares && needsStaleAddresses(run)) {
    driver().capture(now->driver);
    forEachStaleAddress(now->driver, [&](const Entry &entry, Address address) {
      Pool::get().aimAt(address);
      run.trace.noteStale(entry, address);
    });
  }
  endRollback(trigger);
  log.enter("driver");
}

/// A fold's undo has no hook of its own, so it is noticed at the next one. Only
/// if that is for the same op has nothing else touched the driver's tables.
void CaseTracker::settleFolds(Operation *nextOp) {
  if (folds.empty() || !folds.back().undone)
    return;
  noteIllegalResult(std::nullopt);
  restore(folds.back(), folds.back(), Trigger::IllegalConstant,
          folds.back().op == nextOp);
  run.model.needsRollback = &kUndoesFold;
  folds.pop_back();
}

/// Once the driver has had its chance to refuse a misuse, nothing that it does
/// says anything about it.
static void stopIfMisused(const RunState &run) {
  if (run.usage == Usage::Misuse)
    run.log.abandon(kMisuse);
}

void CaseTracker::enterDriver(Operation *op) {
  stopIfMisused(run);
  log.enter("driver");
  bindPendingBlock(run);
  afterUndo.reset();
  if (std::exchange(hasEnteredDriver, true))
    return;
  // An analysis may work on a clone, and the model follows it there.
  while (op->getParentOp())
    op = op->getParentOp();
  if (std::exchange(extent.ops.front().first, op) == op)
    return;
  if (run.roots.scope != kNone)
    return run.bound.bindTree(run.roots.scope, op);
  if (!run.input.options.detached) {
    Block &body = op->getRegion(0).front();
    run.bound.bindBlock(PlainIR::kOuterBlock, &body);
    op = &body.front();
  }
  run.bound.bindTree(0, op);
}

void CaseTracker::patternsBegin(Driver next, Operation *op) {
  enterDriver(op);
  Tracker::patternsBegin(next, op);
  settleFolds(op);
  folder.idleFolds = 0;
  if (!tries.empty() && run.settings.deadEnd)
    immediate.expectAbort();
  Id id = run.bound.idOf(op);
  run.agenda.patternsBegin(id);
  matchedOperands.resize(tries.size());
  matchedOperands.push_back(known::storageOfOperands(op));
  if (id == kNone || (run.bound.op(id) == op && run.model.ir.isLive(id)))
    return;
  if (log.options.checks != Checks::All)
    log.abandon(kAttemptOnErasedOp);
  log.reportAndStop({Oracle::Reference, "attempt-on-erased-op"},
                    Severity::Latent, [&](Finding &finding) {
                      finding.summary = "the driver tries patterns on " +
                                        run.trace.nameOf(op) +
                                        ", which is erased or undone";
                    });
}

/// Whether the op is a constant of the fold that made the root of the innermost
/// attempt, which thus takes it for a result of its own.
bool CaseTracker::isStrayConstant(Id op) const {
  if (tries.empty() || tries.back().foldCount == 0)
    return false;
  const Try &attempt = tries.back();
  auto isOfFold = [&](size_t made) {
    return made >= folds[attempt.foldCount - 1].model->ir.ops.size() &&
           made < attempt.model->ir.ops.size() &&
           run.model.ir.ops[made].kind == OpKind::Const;
  };
  return op != attempt.root && isOfFold(op) && isOfFold(attempt.root);
}

void CaseTracker::partWays(const char *verb, int pattern, Operation *op) {
  log.reportAndStop(
      metStrayConstant ? known::kFoldLeavesConstants
                       : Signature(Oracle::SkippedTwin, "other-attempts"),
      Severity::Latent, [&](Finding &found) {
        found.summary =
            std::string(
                "only when the undone attempts are skipped does the driver ") +
            verb + " " + patternName(run.input, pattern) + " on " +
            run.trace.nameOf(op);
      });
}

bool CaseTracker::wouldRecurse(const Pattern &pattern) const {
  return !pattern.hasBoundedRewriteRecursion() &&
         llvm::any_of(attempts, [&](const OpenAttempt &attempt) {
           return attempt.pattern == &pattern;
         });
}

bool CaseTracker::allowsAttempt(Operation *op, const Pattern &pattern) {
  Decision decision{run.bound.idOf(op), numberOf(pattern)};
  if (decision.op == kNone)
    return false;
  run.agenda.offered(decision.pattern);
  metStrayConstant |= isUnfixed(known::kFoldLeavesConstants, log.options) &&
                      isStrayConstant(decision.op);
  // An undone attempt may be all that saved the first run from that constant.
  if (metStrayConstant && run.isTwinWithoutRollback())
    log.abandon(kOtherAttempts);
  decision.made =
      fuel > 0 && attempts.size() < run.model.ir.limits().attemptDepth;
  if (const std::vector<Decision> *replay = run.settings.replay) {
    const Decision *earlier = decisions.size() < replay->size()
                                  ? &(*replay)[decisions.size()]
                                  : nullptr;
    if (earlier && earlier->op == decision.op &&
        earlier->pattern == decision.pattern)
      decision.made =
          earlier->made || (earlier->declined && !run.settings.allowRollback);
    else if (!run.settings.allowRollback)
      log.abandon(kOtherAttempts);
    else
      partWays("try", decision.pattern, op);
  }
  decisions.push_back(decision);
  if (!decision.made && !wouldRecurse(pattern))
    run.spectator().attemptWithheld(decision.op, decision.pattern);
  return decision.made;
}

void CaseTracker::attemptAdmitted(const Pattern &pattern, bool admitted) {
  if (admitted == wouldRecurse(pattern) && run.judges())
    log.report({Oracle::Snapshot, "appliedPatterns"}, Severity::Latent,
               [&](Finding &found) {
                 found.summary = "the driver is wrong about whether " +
                                 patternName(run.input, numberOf(pattern)) +
                                 " is in progress";
               });
}

void CaseTracker::foreseeHarmOfAttempt(const PatternRecipe &recipe,
                                       Operation *op) {
  if (recipe.pdl == Pdl::Ranges)
    known::foreseeStaleRange(knownBugs, op, matchedOperands[tries.size()]);
  if (recipe.pdl != Pdl::None && run.runningConverter)
    known::foreseeLostConverter(knownBugs);
}

void CaseTracker::attemptBegins(Operation *op, const Pattern &pattern) {
  static const Call kRemapping{CallKind::Remap};
  int number = numberOf(pattern);
  const PatternRecipe &recipe = run.input.patterns[number / 2];
  --fuel;
  run.transcript.add(Observable::Attempts, [&] {
    return "try " + patternName(run.input, number) + " on " +
           run.transcript.describe(op);
  });
  foreseeHarmOfAttempt(recipe, op);
  immediate.attemptBegins(driver());
  run.spectator().attemptBegins(run.model.ir, run.bound.idOf(op), number);
  Tracker::attemptBegins(op, pattern);
  attempts.back().isForced = number % 2;
  tries.push_back(
      {mark(attempts.back()),
       number,
       decisions.size() - 1,
       folds.size(),
       std::exchange(run.call, recipe.pdl == Pdl::None ? nullptr : &kRemapping),
       run.callCount,
       {std::exchange(beginsHeard, 0)}});
  Try &attempt = tries.back();
  attempt.notices.isMisnamed = lastBeginHeard != std::pair(&pattern, op);
  attempt.bodyCount = run.bodyCount;
  run.handover.firstNewObject = Pool::get().allObjects().size();
  attempt.shouldRun = run.predicts() && run.handover.shouldRun(recipe, op);
  run.callHasConverter = run.input.converterOf(recipe);
  if (tries.size() == 1 && run.judges() &&
      !run.model.ir.ops[tries.back().root].created)
    checkNothingPending(attempts.back().before->driver, op, run.trace, log);
  run.trace.add(run.depth++, [&] {
    return "try " + patternName(run.input, number) + " on " +
           run.trace.nameOf(op);
  });
}

void CaseTracker::patternEnds(bool succeeded) {
  Try &attempt = tries.back();
  run.call = nullptr;
  if (run.predicts())
    run.handover.checkRan(attempt.shouldRun,
                          run.bodyCount != attempt.bodyCount);
  if (succeeded) {
    log.enter("driver");
    run.spectator().patternSucceeded();
    run.agenda.beginResult(run.resultOps);
  } else {
    run.agenda.forgetFolded();
  }
  immediate.patternEnds(driver(), succeeded, attempt.decision);
  run.resultOps.clear();
  Tracker::patternEnds(succeeded);
}

bool CaseTracker::triesAgain(bool succeeded) {
  run.agenda.patternsEnd(succeeded);
  immediate.checkTables(driver());
  if (!succeeded && !tries.empty() && run.input.options.noRollback &&
      !attempts.back().isInPattern)
    immediate.expectAbort();
  return false;
}

/// The driver has undone a pattern or a fold whose result it cannot legalize.
void CaseTracker::noteIllegalResult(std::optional<size_t> attempt) {
  if (!run.settings.allowRollback)
    log.reportAndStop({Oracle::NoRollbackTwin, "not-refused"},
                      Severity::WrongIR, [](Finding &finding) {
                        finding.summary =
                            "with rollback off, the driver goes on after a "
                            "result that it cannot legalize";
                      });
  // An op that is in no block cannot be replaced at once.
  bool lostRoot = run.input.options.detached && run.model.ir.ops.front().erased;
  if (run.settings.primary && !deadEnd && !run.model.needsRollback && !lostRoot)
    deadEnd = {decisions, attempt};
}

bool CaseTracker::keepsAttempt(bool legal) {
  stopIfMisused(run);
  bool keeps = Tracker::keepsAttempt(legal);
  run.agenda.end(legal);
  if (!legal)
    noteIllegalResult(tries.back().decision);
  // Only attempts that survived are replayed. Where the cause is not known,
  // the run goes on, and the outputs show what the difference comes to.
  if (!legal && run.settings.replay && metStrayConstant)
    partWays("undo", tries.back().pattern, attempts.back().op);
  // Nothing can be undone with rollback off.
  if (!keeps && !run.settings.allowRollback)
    log.abandon(kOtherAttempts);
  return keeps;
}

void CaseTracker::judgeAttempt(bool kept) {
  // With rollback off there is no undo step to end.
  knownBugs.reach(KnownBugs::Until::StepEnds);
  if (kept)
    settleFolds(nullptr);
  const OpenAttempt &open = attempts.back();
  Try &attempt = tries.back();
  AttemptNotices &notices = attempt.notices;
  notices.kept = kept;
  notices.patternSucceeded = open.hasSucceeded;
  notices.forced = open.isLegal && open.isForced;
  folds.resize(attempt.foldCount);
  run.spectator().attemptEnds(kept, notices.forced);
  run.transcript.add(Observable::Attempts,
                     [&] { return kept ? "kept" : "undone"; });
  run.trace.add(run.depth - 1, [&] {
    return kept ? "kept" : "undone: " + explainTrigger(open.trigger());
  });
  if (kept || !undone.empty())
    context.rememberAttempt();
  afterUndo.reset();
  if (!kept) {
    restore(attempt, open, open.trigger(), /*compares=*/true);
    decisions.resize(attempt.decision + 1);
    decisions.back().made = false;
    decisions.back().declined = run.callCount == attempt.callCount;
  } else if (tries.size() == 1 && run.judges() && run.settings.allowRollback) {
    Recycled<Snapshot> now;
    driver().capture(now->driver);
    checkModel(now->driver);
    knownBugs.tell(&KnownBug::attemptStands, now->driver);
  }
  if (run.input.options.listener && run.judges())
    checkAttemptNotices(notices, log);
  run.call = attempt.outerCall;
  tries.pop_back();
  immediate.attemptEnds();
  --run.depth;
}

void CaseTracker::foldBegins(Driver next, Operation *op) {
  enterDriver(op);
  Tracker::foldBegins(next, op);
  settleFolds(nullptr);
  beforeFold.reset();
  Id id = run.bound.idOf(op);
  run.agenda.foldBegins(id);
  run.transcript.add(Observable::Attempts,
                     [&] { return "fold " + run.transcript.describe(op); });
  if (id == kNone || (run.model.ir.ops[id].traits.fold == Fold::None &&
                      run.model.ir.ops[id].kind != OpKind::Cast))
    return;
  Checkpoint saved = checkpoint(op);
  beforeFold = OpenFold{mark(saved), std::move(saved)};
  if (run.settings.allowRollback)
    beforeFold->before->driver.stepCount -= kStepsBeforeFold;
}

void CaseTracker::foldEnds(Operation *op, ArrayRef<Value> results) {
  Tracker::foldEnds(op, results);
  if (results.empty() || !beforeFold)
    return;
  folds.push_back(std::move(*beforeFold));
  folder.follow(op, results);
}

void CaseTracker::noteCast(Operation *cast) {
  run.bound.bindForeign(cast, "%c" + std::to_string(castCount++));
  run.trace.add(run.depth, [&] {
    Addresses inputs;
    for (Value input : cast->getOperands())
      inputs.push_back(input.getImpl());
    return "the driver casts (" + run.trace.namesOf(inputs) + ") to " +
           run.trace.nameOf(cast);
  });
}

void CaseTracker::inserted(const void *address, const void *listener) {
  auto *op = objectAt<Operation>(address);
  if (!listener && op->getName() == run.bound.dialect.nameOf(OpKind::Cast))
    noteCast(op);
}

int CaseTracker::stepLogged(Driver next, const Step &step) {
  if (step.kind == StepKind::Cast)
    noteCast(step.subjectAs<Operation>());
  if (step.kind == StepKind::ConvertBlock && !run.call)
    log.abandon(kDriverConvertsBlock);
  Tracker::stepLogged(next, step);
  return run.call ? static_cast<int>(run.call->kind) : kDriverOrigin;
}

void CaseTracker::undoBegins(const Step &step) {
  stopIfMisused(run);
  afterUndo.reset();
  if (!step.isBracket)
    run.trace.add(run.depth, [&] {
      return std::string("undo ") + nameIn(kStepNames, step.kind) + " " +
             run.trace.nameOf(step.subject);
    });
  Tracker::undoBegins(step);
}

void CaseTracker::undoEnds(const Step &step) {
  Tracker::undoEnds(step);
  if (step.kind == StepKind::ReplaceOp && !folds.empty() &&
      folds.back().op == step.subject) {
    folds.back().undone = true;
    run.agenda.foldUndone(folds.back().root);
  }
}

void CaseTracker::commitBegins(const Step &step) {
  if (!std::exchange(committed, true)) {
    settleFolds(nullptr);
    countChains(run.model.ir);
    run.trace.add(0, [] { return "commit"; });
    mappedToWasMisled = known::isMappedToMisled(driver());
  }
  countCommit(step, std::exchange(lastCommitted, step.kind));
  Tracker::commitBegins(step);
}

void CaseTracker::cleanupEnds() {
  log.enter("materialization");
  if (afterCleanup)
    afterCleanup();
  known::foreseeReconciling(knownBugs, extent.ops.front().first, /*all=*/false);
  if (run.predicts() && castCount > 1)
    run.materializations.roundTrips = findRoundTrips(extent.ops.front().first);
}

void CaseTracker::conversionEnds(bool succeeded) {
  // The two modes have parted, as they may, so there is nothing to judge.
  if (run.settings.deadEnd)
    log.abandon(kOtherAttempts);
  if (succeeded)
    settleFolds(nullptr);
  folds.clear();
}
