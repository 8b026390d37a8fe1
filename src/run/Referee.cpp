#include "src/run/Referee.h"

#include "src/case/Printer.h"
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
    : folder(run), run(run), hazards(run), fuel(kMaxAttempts) {
  attempts.reserve(kMaxDepth);
  setDriverObserver(this);
  run.afterCall = [this] {
    bindPendingBlock(this->run);
    settleFolds(nullptr);
  };
  run.log.addContext = [this](Finding &finding) { addContext(finding); };
  run.log.describeAddress = [&run](Address at) {
    return run.trace.historyOf(at);
  };
}

Referee::~Referee() {
  setDriverObserver(nullptr);
  run.log.addContext = nullptr;
  if (run.log.options.explain) {
    // A difference between twins is found after this run, and is told by it.
    Finding context;
    addContext(context);
    run.log.addContext = [context](Finding &finding) {
      Finding told = context;
      told.signature = finding.signature;
      told.severity = finding.severity;
      finding = told;
    };
  }
  run.log.describeAddress = nullptr;
  run.log.forgetForeseen();
}

std::string Referee::patternName(int number) const {
  const PatternRecipe &recipe = run.input.patterns[number / 2];
  return (number % 2 ? "the rehearsal of pattern " : "pattern ") +
         std::to_string(number / 2) +
         (recipe.converter && !recipe.plain
              ? " (converter " + std::to_string(*recipe.converter) + ")"
              : "");
}

bool Referee::isForced(const OpenAttempt &attempt) const {
  return attempt.pattern % 2;
}

Trigger Referee::triggerOf(const OpenAttempt &attempt) const {
  if (attempt.notices.patternSucceeded && !attempt.notices.forced)
    return Trigger::IllegalResult;
  return isForced(attempt) ? Trigger::Forced : Trigger::PatternFailed;
}

static const char *explainTrigger(Trigger trigger) {
  static constexpr std::array kExplanations{
      "the pattern returned failure",
      "an op that the pattern made or changed could not be legalized",
      "rollfuzz forced it, as the pattern's `rehearse` asks",
      "the folder's constant could not be legalized",
      "the pattern called `cancelOpModification`",
      "an op could not be legalized, so the whole conversion was undone"};
  return nameIn(kExplanations, trigger);
}

static std::string describeRoot(const PlainIR &ir, Id op) {
  return opName(ir, op) + " at loc(\"op" +
         std::to_string(ir.ops[op].traits.location) + "\")";
}

void Referee::addContext(Finding &finding) const {
  finding.usage = nameIn(kUsageNames, run.usage);
  bool undoing = !rollback.steps.empty();
  size_t firstStep = 0;
  if (!folds.empty() && folds.back().undone) {
    finding.pattern = "the folder";
    finding.op = describeRoot(folds.back().model.ir, folds.back().root);
    finding.trigger = explainTrigger(Trigger::IllegalConstant);
    firstStep = folds.back().traceSize;
  } else if (!attempts.empty()) {
    const OpenAttempt &attempt = attempts.back();
    finding.pattern = patternName(attempt.pattern);
    finding.op = describeRoot(attempt.model.ir, attempt.root);
    if (run.call && run.call->kind == CallKind::CancelModification)
      finding.trigger = explainTrigger(Trigger::Cancelled);
    else if (undoing)
      finding.trigger = explainTrigger(triggerOf(attempt));
  } else {
    finding.pattern = lastAttempt.pattern;
    finding.op = lastAttempt.op;
    finding.trigger = undoing ? explainTrigger(Trigger::ConversionFailed)
                              : lastAttempt.trigger;
  }
  finding.steps = run.trace.linesFrom(firstStep);
}

void Referee::refused(StringRef message) {
  if (run.usage == Usage::Misuse) {
    run.log.verdict.refusal = message.str();
    return;
  }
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
  snapshot.ir.reserve(8 * run.model.ir.ops.size());
  captureTree(outermost, snapshot.ir);
  driver->capture(snapshot.driver);
}

Referee::Checkpoint Referee::checkpoint(Operation *op) {
  Checkpoint result{op, run.bound.idOf(op), run.model,
                    {}, run.trace.size(),   undoneKeys.size()};
  if (afterUndo)
    result.snapshot = *std::exchange(afterUndo, std::nullopt);
  else if (run.judges())
    capture(result.snapshot);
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
  Rollback done = std::exchange(rollback, {});
  realRollbacks += done.undidRealChange;
  Statistics &statistics = run.log.verdict.statistics;
  StepKind previous = done.steps.empty() ? StepKind::Cast : done.steps[0].kind;
  for (const Step &step : done.steps) {
    countUndo(step, std::exchange(previous, step.kind), trigger, run.depth,
              Pool::get().reuseCount() > 0);
    if (run.settings.primary)
      ++statistics.undone[static_cast<size_t>(step.kind)]
                         [static_cast<size_t>(trigger)];
  }
  if (!run.settings.primary)
    return;
  statistics.rollbacks += !done.steps.empty() && trigger != Trigger::Cancelled;
  statistics.casesWithRealUndo |= done.undidRealChange;
}

void Referee::restore(Checkpoint &saved, Trigger trigger, bool compares) {
  run.enter("check");
  run.model = saved.model;
  if (compares && run.judges()) {
    Snapshot now;
    capture(now);
    checkDangling(now, run.trace, run.log);
    compareIR("snapshot", saved.snapshot.ir, now.ir, run.trace, run.log);
    compareTables(saved.snapshot.driver, now.driver,
                  ArrayRef(undoneKeys).drop_front(saved.undoneKeyCount),
                  run.trace, run.log);
    checkModel(now.driver);
    afterUndo = std::move(now);
  } else if (compares && run.settings.reuse.policy != ReusePolicy::Never) {
    DriverState state;
    driver->capture(state);
    forEachStaleAddress(state, [&](const Entry &entry, Address address) {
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

bool Referee::allowsAttempt(Operation *op, const Pattern &pattern) {
  Decision decision{run.bound.idOf(op), patternNumbers.lookup(&pattern)};
  if (decision.op == kNone)
    return false;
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
      run.log.reportAndStop(
          "skipped-twin/other-attempts", Severity::Latent, [&](Finding &found) {
            found.summary =
                "only when the undone attempts are skipped does the "
                "driver try " +
                patternName(decision.pattern) + " on " + run.trace.nameOf(op);
          });
  }
  decisions.push_back(decision);
  return decision.made;
}

void Referee::attemptBegins(Operation *op, const Pattern &pattern,
                            bool admitted) {
  int number = patternNumbers.lookup(&pattern);
  bool wouldRecurse = !pattern.hasBoundedRewriteRecursion() &&
                      llvm::any_of(attempts, [&](const OpenAttempt &attempt) {
                        return attempt.pattern == number;
                      });
  if (admitted == wouldRecurse && run.judges())
    run.log.report("snapshot/appliedPatterns", Severity::Latent,
                   [&](Finding &found) {
                     found.summary = "the driver is wrong about whether " +
                                     patternName(number) + " is in progress";
                   });
  if (!admitted)
    return;
  --fuel;
  run.spectator().attemptBegins(run.model.ir, run.bound.idOf(op), number);
  attempts.push_back({checkpoint(op), number, decisions.size() - 1,
                      folds.size(), std::exchange(run.call, nullptr)});
  if (attempts.size() == 1 && !run.model.ir.ops[attempts.back().root].created)
    checkNothingPending(attempts.back().snapshot.driver, op, run.trace,
                        run.log);
  attempts.back().callCount = run.callCount;
  attempts.back().notices.begins = std::exchange(beginsHeard, 0);
  run.trace.add(run.depth++, [&] {
    return "try " + patternName(number) + " on " + run.trace.nameOf(op);
  });
}

void Referee::patternSucceeded() {
  run.enter("driver");
  attempts.back().notices.patternSucceeded = true;
  run.spectator().patternSucceeded();
  hazards.patternTakesEffect();
}

bool Referee::keepsAttempt(bool legal) {
  stopIfMisused(run);
  OpenAttempt &attempt = attempts.back();
  attempt.notices.forced = legal && isForced(attempt);
  return !attempt.notices.forced;
}

void Referee::attemptEnds(bool kept) {
  if (kept)
    settleFolds(nullptr);
  OpenAttempt &attempt = attempts.back();
  folds.resize(attempt.foldCount);
  run.spectator().attemptEnds(kept, attempt.notices.forced);
  Trigger trigger = triggerOf(attempt);
  run.trace.add(run.depth - 1, [&] {
    return kept ? "kept" : std::string("undone: ") + explainTrigger(trigger);
  });
  if (run.log.options.explain && (kept || !rollback.steps.empty()))
    addContext(lastAttempt = {});
  afterUndo.reset();
  if (!kept) {
    bool declined = run.callCount == attempt.callCount;
    restore(attempt, trigger, /*compares=*/true);
    decisions.resize(attempt.decision + 1);
    decisions.back().made = false;
    decisions.back().declined = declined;
  } else if (attempts.size() == 1 && run.judges()) {
    DriverState state;
    driver->capture(state);
    checkModel(state);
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
  beforeFold->snapshot.driver.stepCount -= kStepsBeforeFold;
}

void Referee::foldEnds(Operation *op, ArrayRef<Value> results) {
  if (results.empty() || !beforeFold)
    return;
  folds.push_back({std::move(*beforeFold)});
  folder.follow(op, results);
}

int Referee::stepLogged(Driver next, const Step &step) {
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
}

void Referee::conversionEnds(bool succeeded) {
  driver.reset();
  if (succeeded)
    settleFolds(nullptr);
  folds.clear();
}
