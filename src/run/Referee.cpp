#include "src/run/Referee.h"

#include "src/oracle/Capture.h"
#include "src/oracle/Dangling.h"
#include "src/oracle/Reference.h"
#include "src/oracle/Sanity.h"
#include "src/probe/Version.h"
#include "src/run/Features.h"

#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace rollfuzz;

/// Backtracking is exponential, so attempts are bounded in number and depth.
static constexpr int kMaxAttempts = 64;
static constexpr size_t kMaxDepth = 5;

Referee::Referee(RunState &run)
    : folder(run), run(run), hazards(run), fuel(kMaxAttempts),
      context(run, [this] { return locate(); }) {
  attempts.reserve(kMaxDepth);
  decisions.reserve(kMaxAttempts);
  setDriverObserver(this);
  run.afterCall = [this] {
    bindPendingBlock(this->run);
    settleFolds(nullptr);
  };
}

Referee::~Referee() {
  setDriverObserver(nullptr);
  // With rollback off, the harm may show only when the twins are compared.
  if (run.settings.allowRollback)
    run.log.forgetForeseen();
}

bool Referee::isForced(const OpenAttempt &attempt) const {
  return attempt.pattern % 2;
}

Trigger Referee::triggerOf(const OpenAttempt &attempt) const {
  if (attempt.notices.patternSucceeded && !attempt.notices.forced)
    return Trigger::IllegalResult;
  return isForced(attempt) ? Trigger::Forced : Trigger::PatternFailed;
}

Scene Referee::locate() const {
  if (!folds.empty() && folds.back().undone)
    return {&folds.back().model->ir, folds.back().root, std::nullopt,
            Trigger::IllegalConstant, folds.back().traceSize};
  Scene scene;
  if (!rollback.steps.empty())
    scene.trigger = attempts.empty() ? Trigger::ConversionFailed
                                     : triggerOf(attempts.back());
  if (attempts.empty())
    return scene;
  if (run.call && run.call->kind == CallKind::CancelModification)
    scene.trigger = Trigger::Cancelled;
  const OpenAttempt &attempt = attempts.back();
  return {&attempt.model->ir, attempt.root, attempt.pattern, scene.trigger};
}

void Referee::refused(StringRef message) {
  if (run.usage == Usage::Misuse) {
    run.log.verdict.refusal = message.str();
    return;
  }
  if (run.settings.deadEnd &&
      (message.contains("produced IR that could not be legalized") ||
       message.contains("folder rollback of IR modifications requested")))
    return;
  run.log.record("sanity/assertion/" + slugOf(message) +
                     hazards.causeOfRefusal(message),
                 Severity::Crash, [&](Finding &finding) {
                   finding.summary = "MLIR gave up: " + message.str();
                 });
}

void Referee::heardEnd(bool succeeded) {
  ++attempts.back().notices.ends;
  attempts.back().notices.lastEndSucceeded = succeeded;
}

void Referee::capture(Snapshot &snapshot) const {
  snapshot.ir.clear();
  captureTree(outermost, snapshot.ir);
  driver->capture(snapshot.driver);
}

Referee::Checkpoint Referee::checkpoint(Operation *op) {
  Checkpoint result{op, run.bound.idOf(op), run.trace.size(),
                    undoneKeys.size()};
  *result.model = run.model;
  if (afterUndo)
    result.snapshot = *std::exchange(afterUndo, std::nullopt);
  else if (run.judges())
    capture(*result.snapshot);
  return result;
}

void Referee::checkModel(const DriverState &state) {
  auto addressOf = [&](Id value) { return run.bound.value(value).getImpl(); };
  auto idOf = [&](Address address) {
    return Pool::get().isFreed(address) ? kNone : run.bound.idOf(address);
  };
  checkMapping(run.model.ir, state, {addressOf, idOf}, run.log);
}

void Referee::countRollback(Trigger trigger) {
  realRollbacks += rollback.undidRealChange;
  Statistics &statistics = run.log.verdict.statistics;
  const Step *previous = rollback.steps.data();
  for (const Step &step : rollback.steps) {
    countUndo(step, std::exchange(previous, &step)->kind, trigger, run.depth,
              Pool::get().reuseCount() > 0);
    if (run.settings.primary)
      ++statistics.undone[static_cast<size_t>(step.kind)]
                         [static_cast<size_t>(trigger)];
  }
  if (run.settings.primary) {
    statistics.rollbacks +=
        !rollback.steps.empty() && trigger != Trigger::Cancelled;
    statistics.casesWithRealUndo |= rollback.undidRealChange;
  }
  rollback.steps.clear();
  rollback.undidRealChange = false;
}

/// The allocator aims at them, and a report tells which were reused.
static bool needsStaleAddresses(const RunState &run) {
  ReusePolicy policy = run.settings.reuse.policy;
  return policy == ReusePolicy::Aimed ||
         (policy != ReusePolicy::Never && run.log.options.explain);
}

void Referee::restore(Checkpoint &saved, Trigger trigger, bool compares) {
  run.enter("check");
  run.model = *saved.model;
  Recycled<Snapshot> now;
  if (compares && run.judges()) {
    capture(*now);
    checkDangling(*now, run.trace, run.log);
    compareIR("snapshot", saved.snapshot->ir, now->ir, run.trace, run.log);
    compareTables(saved.snapshot->driver, now->driver,
                  ArrayRef(undoneKeys).drop_front(saved.undoneKeyCount),
                  run.trace, run.log);
    checkModel(now->driver);
    afterUndo = std::move(now);
  } else if (compares && needsStaleAddresses(run)) {
    driver->capture(now->driver);
    forEachStaleAddress(now->driver, [&](const Entry &entry, Address address) {
      Pool::get().aimAt(address);
      run.trace.noteStale(entry, address);
    });
  }
  hazards.rollbackEnds();
  countRollback(trigger);
  run.enter("driver");
}

/// A fold's undo has no hook of its own, so it is noticed at the next one. Only
/// if that is for the same op has nothing else touched the driver's tables.
void Referee::settleFolds(Operation *nextOp) {
  if (folds.empty() || !folds.back().undone)
    return;
  noteIllegalResult(std::nullopt);
  restore(folds.back(), Trigger::IllegalConstant, folds.back().op == nextOp);
  run.model.needsRollback = "a fold is undone";
  folds.pop_back();
}

/// Once the driver has had its chance to refuse a misuse, nothing that it does
/// says anything about it.
static void stopIfMisused(const RunState &run) {
  if (run.usage == Usage::Misuse)
    throw Abandoned();
}

void Referee::enterDriver(Driver next, Operation *op) {
  stopIfMisused(run);
  run.enter("driver");
  bindPendingBlock(run);
  hazards.patternTakesEffect();
  afterUndo.reset();
  if (std::exchange(driver, next))
    return;
  // An analysis may work on a clone, and the model follows it there.
  while (op->getParentOp())
    op = op->getParentOp();
  if (std::exchange(outermost, op) != op)
    run.bound.bindTree(
        0, run.input.options.detached ? op : &op->getRegion(0).front().front());
}

void Referee::patternsBegin(Driver next, Operation *op) {
  enterDriver(next, op);
  settleFolds(op);
  if (!attempts.empty())
    foreseeAbort(run, attempts.back().resultOps);
  Id id = run.bound.idOf(op);
  if (id == kNone || (run.bound.op(id) == op && run.model.ir.isLive(id)))
    return;
  if (run.log.options.checks != Checks::All)
    throw Abandoned();
  run.log.reportAndStop("reference/attempt-on-erased-op", Severity::Latent,
                        [&](Finding &finding) {
                          finding.summary = "the driver tries patterns on " +
                                            run.trace.nameOf(op) +
                                            ", which is erased or undone";
                        });
}

/// Whether the op is a constant of the fold that made the root of the innermost
/// attempt, which thus takes it for a result of its own.
bool Referee::isStrayConstant(Id op) const {
  if (attempts.empty() || attempts.back().foldCount == 0)
    return false;
  const OpenAttempt &attempt = attempts.back();
  auto isOfFold = [&](size_t made) {
    return made >= folds[attempt.foldCount - 1].model->ir.ops.size() &&
           made < attempt.model->ir.ops.size() &&
           run.model.ir.ops[made].kind == OpKind::Const;
  };
  return op != attempt.root && isOfFold(op) && isOfFold(attempt.root);
}

void Referee::partWays(const char *verb, int pattern, Operation *op) {
  run.log.reportAndStop(
      Twine("skipped-twin/other-attempts") +
          (metStrayConstant ? "/constant-of-outer-fold" : ""),
      Severity::Latent, [&](Finding &found) {
        found.summary =
            std::string(
                "only when the undone attempts are skipped does the driver ") +
            verb + " " + patternName(run.input, pattern) + " on " +
            run.trace.nameOf(op);
      });
}

bool Referee::wouldRecurse(const Pattern &pattern) const {
  int number = patternNumbers.lookup(&pattern);
  return !pattern.hasBoundedRewriteRecursion() &&
         llvm::any_of(attempts, [&](const OpenAttempt &attempt) {
           return attempt.pattern == number;
         });
}

bool Referee::allowsAttempt(Operation *op, const Pattern &pattern) {
  Decision decision{run.bound.idOf(op), patternNumbers.lookup(&pattern)};
  if (decision.op == kNone)
    return false;
  metStrayConstant |= isStrayConstant(decision.op);
  // An undone attempt may be all that saved the first run from that constant.
  if (metStrayConstant && !run.settings.allowRollback)
    throw Abandoned();
  decision.made = fuel > 0 && attempts.size() < kMaxDepth;
  if (const std::vector<Decision> *replay = run.settings.replay) {
    const Decision *earlier = decisions.size() < replay->size()
                                  ? &(*replay)[decisions.size()]
                                  : nullptr;
    if (earlier && earlier->op == decision.op &&
        earlier->pattern == decision.pattern)
      decision.made =
          earlier->made || (earlier->declined && !run.settings.allowRollback);
    else if (!run.settings.allowRollback)
      throw Abandoned();
    else
      partWays("try", decision.pattern, op);
  }
  decisions.push_back(decision);
  if (!decision.made && !wouldRecurse(pattern))
    run.spectator().attemptWithheld(decision.op, decision.pattern);
  return decision.made;
}

void Referee::attemptBegins(Operation *op, const Pattern &pattern,
                            bool admitted) {
  int number = patternNumbers.lookup(&pattern);
  if (admitted == wouldRecurse(pattern) && run.judges())
    run.log.report(
        "snapshot/appliedPatterns", Severity::Latent, [&](Finding &found) {
          found.summary = "the driver is wrong about whether " +
                          patternName(run.input, number) + " is in progress";
        });
  if (!admitted)
    return;
  --fuel;
  blame.attemptBegins();
  run.spectator().attemptBegins(run.model.ir, run.bound.idOf(op), number);
  attempts.push_back({checkpoint(op), number, decisions.size() - 1,
                      folds.size(), std::exchange(run.call, nullptr)});
  if (attempts.size() == 1 && run.judges() &&
      !run.model.ir.ops[attempts.back().root].created)
    checkNothingPending(attempts.back().snapshot->driver, op, run.trace,
                        run.log);
  attempts.back().callCount = run.callCount;
  attempts.back().notices.begins = std::exchange(beginsHeard, 0);
  run.trace.add(run.depth++, [&] {
    return "try " + patternName(run.input, number) + " on " +
           run.trace.nameOf(op);
  });
}

void Referee::patternSucceeded() {
  run.enter("driver");
  attempts.back().notices.patternSucceeded = true;
  if (const DeadEnd *end = run.settings.deadEnd;
      end && end->attempt == attempts.back().decision)
    attempts.back().resultOps = findResultOps(*driver);
  run.spectator().patternSucceeded();
  hazards.patternTakesEffect();
}

/// The driver has undone a pattern or a fold whose result it cannot legalize.
void Referee::noteIllegalResult(std::optional<size_t> attempt) {
  if (!run.settings.allowRollback)
    run.log.reportAndStop("no-rollback-twin/not-refused", Severity::WrongIR,
                          [](Finding &finding) {
                            finding.summary =
                                "with rollback off, the driver goes on after a "
                                "result that it cannot legalize";
                          });
  // An op that is in no block cannot be replaced at once.
  bool lostRoot = run.input.options.detached && run.model.ir.ops.front().erased;
  if (run.settings.primary && !deadEnd && !run.model.needsRollback && !lostRoot)
    deadEnd = {decisions, attempt};
}

bool Referee::keepsAttempt(bool legal) {
  stopIfMisused(run);
  OpenAttempt &attempt = attempts.back();
  attempt.notices.forced = legal && isForced(attempt);
  if (!legal)
    noteIllegalResult(attempt.decision);
  // Only attempts that survived are replayed. Where the cause is not known,
  // the run goes on, and the outputs show what the difference comes to.
  if (!legal && run.settings.replay && metStrayConstant)
    partWays("undo", attempt.pattern, attempt.op);
  // Nothing can be undone with rollback off.
  if (attempt.notices.forced && !run.settings.allowRollback)
    throw Abandoned();
  return !attempt.notices.forced;
}

void Referee::attemptEnds(bool kept) {
  blame.attemptEnds(kept);
  if (kept)
    settleFolds(nullptr);
  OpenAttempt &attempt = attempts.back();
  folds.resize(attempt.foldCount);
  run.spectator().attemptEnds(kept, attempt.notices.forced);
  Trigger trigger = triggerOf(attempt);
  run.trace.add(run.depth - 1, [&] {
    return kept ? "kept" : "undone: " + explainTrigger(trigger);
  });
  if (kept || !rollback.steps.empty())
    context.rememberAttempt();
  afterUndo.reset();
  if (!kept) {
    bool declined = run.callCount == attempt.callCount;
    restore(attempt, trigger, /*compares=*/true);
    decisions.resize(attempt.decision + 1);
    decisions.back().made = false;
    decisions.back().declined = declined;
  } else if (attempts.size() == 1 && run.judges()) {
    Recycled<Snapshot> now;
    driver->capture(now->driver);
    checkModel(now->driver);
    hazards.attemptStands(now->driver);
  }
  attempt.notices.kept = kept;
  if (run.input.options.listener && run.judges())
    checkAttemptNotices(attempt.notices, run.log);
  run.call = attempt.outerCall;
  attempts.pop_back();
  --run.depth;
}

void Referee::foldBegins(Driver next, Operation *op) {
  enterDriver(next, op);
  settleFolds(nullptr);
  beforeFold.reset();
  Id id = run.bound.idOf(op);
  if (id == kNone || (run.model.ir.ops[id].traits.fold == Fold::None &&
                      run.model.ir.ops[id].kind != OpKind::Cast))
    return;
  beforeFold = checkpoint(op);
  beforeFold->snapshot->driver.stepCount -= kStepsBeforeFold;
}

void Referee::foldEnds(Operation *op, ArrayRef<Value> results) {
  if (results.empty())
    return;
  hazards.foldSucceeded(op);
  if (!beforeFold)
    return;
  folds.push_back({std::move(*beforeFold)});
  folder.follow(op, results);
}

int Referee::stepLogged(Driver next, const Step &step) {
  blame.stepLogged();
  if (step.kind == StepKind::Cast) {
    auto *cast = step.subjectAs<Operation>();
    run.bound.bindForeign(cast, "%c" + std::to_string(castCount++));
    run.trace.add(run.depth, [&] {
      Addresses inputs;
      for (Value input : cast->getOperands())
        inputs.push_back(input.getImpl());
      return "the driver casts (" + run.trace.namesOf(inputs) + ") to " +
             run.trace.nameOf(cast);
    });
  }
  // MLIR 19 converts the blocks that a pattern moves, behind the model's back.
  if (step.kind == StepKind::ConvertBlock && !run.call)
    throw Abandoned();
  hazards.stepLogged(step);
  return run.call ? static_cast<int>(run.call->kind) : kDriverOrigin;
}

/// Whether the step only brackets a fold that is being tried.
static bool isFoldBracket(const Step &step) {
  return step.kind == StepKind::ModifyOp &&
         (step.origin == kDriverOrigin ||
          step.origin >= static_cast<int>(CallKind::LegalizeOp));
}

void Referee::undoBegins(const Step &step) {
  blame.undoBegins(step.kind, isFoldBracket(step));
  stopIfMisused(run);
  run.enter("undo", nameIn(kStepNames, step.kind));
  afterUndo.reset();
  if (isFoldBracket(step))
    return;
  run.trace.add(run.depth, [&] {
    return std::string("undo ") + nameIn(kStepNames, step.kind) + " " +
           run.trace.nameOf(step.subject);
  });
  rollback.steps.push_back(step);
  rollback.undidRealChange |= step.kind != StepKind::Cast;
  hazards.undoBegins(step);
}

void Referee::undoEnds(const Step &step) {
  blame.undoEnds(step.kind);
  run.enter("driver");
  hazards.undoEnds();
  if (!step.mappedKey.empty())
    undoneKeys.push_back({step.mappedKey, step.kind});
  if (step.kind == StepKind::ReplaceValue)
    undoneKeys.push_back({{step.subject}, step.kind});
  else if (step.kind == StepKind::ReplaceOp)
    for (Value result : step.subjectAs<Operation>()->getResults())
      undoneKeys.push_back({{result.getImpl()}, step.kind});
  if (step.kind == StepKind::ReplaceOp && !folds.empty() &&
      folds.back().op == step.subject)
    folds.back().undone = true;
  if (run.call && run.call->kind == CallKind::CancelModification)
    countRollback(Trigger::Cancelled);
}

void Referee::commitBegins(const Step &step) {
  blame.commitBegins();
  if (!std::exchange(committed, true)) {
    settleFolds(nullptr);
    countChains(run.model.ir);
    run.trace.add(0, [] { return "commit"; });
    mappedToWasMisled = Pool::get().reuseCount() > 0 && isMappedToMisled();
  }
  countCommit(step, std::exchange(lastCommitted, step.kind));
  hazards.commitBegins(*driver, step);
  run.enter("commit", nameIn(kStepNames, step.kind));
}

bool Referee::isMappedToMisled() const {
  DriverState state;
  driver->capture(state);
  const Pool &pool = Pool::get();
  return llvm::any_of(state.entries, [&](const Entry &entry) {
    if (entry.table != Table::MappedTo)
      return false;
    Serial serial = pool.serialAt(entry.key.front());
    return serial != kNoSerial && pool.allObjects()[serial].live &&
           pool.allObjects()[serial].predecessor != kNoSerial &&
           llvm::none_of(state.entries, [&](const Entry &other) {
             return other.table == Table::Mapping &&
                    llvm::is_contained(other.value, entry.key.front());
           });
  });
}

void Referee::cleanupEnds() {
  run.enter("materialization");
  if (afterCleanup)
    afterCleanup();
  foreseeReconciling(run, outermost, /*all=*/false);
}

void Referee::conversionEnds(bool succeeded) {
  blame.conversionEnds();
  driver.reset();
  // The two modes have parted, as they may, so there is nothing to judge.
  if (run.settings.deadEnd)
    throw Abandoned();
  if (succeeded)
    settleFolds(nullptr);
  folds.clear();
}
