#include "src/targets/conversion/run/Runner.h"

#include "src/driver/track/Dangling.h"
#include "src/targets/conversion/actions/Describe.h"
#include "src/targets/conversion/case/Legality.h"
#include "src/targets/conversion/run/PatternNumber.h"

#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

int rollfuzz::numberOf(const Pattern &pattern) {
  return numberWithBenefit(pattern.getBenefit().getBenefit());
}

Runner::Runner(RunState &run)
    : Tracker(run.log, run.trace,
              run.settings.primary ? &run.log.verdict.statistics : nullptr),
      run(run),
      steering(run.settings.allowRollback
                   ? steerWithRollback(run)
                   : steerWithoutRollback(
                         run, [this](Operation *cast) { bindCast(cast); })),
      context(run, [this] { return locate(); }) {}

Scene Runner::locate() const {
  if (!folds.empty() && folds.back().undone)
    return {&*folds.back().model, folds.back().root, std::nullopt,
            Trigger::IllegalConstant, folds.back().traceSize};
  std::optional<Trigger> trigger;
  if (!undone.empty())
    trigger =
        marks.empty() ? Trigger::ConversionFailed : attempts.back().trigger();
  if (marks.empty())
    return {nullptr, kNone, std::nullopt, trigger};
  if (run.call && run.call->kind == CallKind::CancelModification)
    trigger = Trigger::Cancelled;
  return {&*marks.back().model, marks.back().root, run.attempts.back().pattern,
          trigger};
}

void Runner::refused(StringRef message, bool isFatalError) {
  if (run.usage == Usage::Misuse) {
    log.verdict.refusal = message.str();
    return log.verdict.abandon(kMisuse);
  }
  if (isFatalError && steering->acceptsAbort(message))
    return;
  suspects.refused(message);
  emit(DriverRefuses{message});
}

Id Runner::apply(const Call &call, const ConverterRecipe *converter,
                 Consequences &consequences) {
  Id result =
      applyEffect(run.model, call, converter, consequences).value_or(kNone);
  markSheltered(run.input, run.model);
  emit(ValuesReplaced{consequences.replaced, converter,
                      call.converter.has_value()});
  return result;
}

void Runner::callBegins(const Call &call, Id firstNewBlock) {
  log.enter("call", methodOf(call.kind));
  ++callCount;
  run.call = &call;
  if (call.kind >= CallKind::LegalizeOp) {
    unboundRegion = call.region;
    unboundBlock = firstNewBlock;
  }
}

void Runner::callReturns() {
  bindPendingBlock();
  settleFolds(nullptr);
  run.call = nullptr;
  log.enter("pattern");
}

void Runner::bindPendingBlock() {
  if (unboundRegion != kNone)
    run.bound.bindNewBlocks(std::exchange(unboundRegion, kNone), unboundBlock,
                            /*contents=*/false);
}

Runner::Mark Runner::mark(Operation *op) {
  Mark result{run.bound.idOf(op), ++run.marks, run.trace.size(),
              folds.size(),       callCount,   steering->path};
  *result.model = run.model;
  return result;
}

void Runner::endRollback(Trigger trigger) {
  realRollbacks += undidRealChange();
  Tracker::endRollback(trigger);
}

/// A report also tells which of them were reused.
void Runner::aimAtStaleAddresses() {
  ReusePolicy policy = run.settings.reuse.policy;
  if (policy == ReusePolicy::Never ||
      (policy != ReusePolicy::Aimed && !log.options.explain))
    return;
  Recycled<Snapshot> now;
  driver().capture(now->driver);
  forEachStaleAddress(now->driver, [&](const Entry &entry, Address address) {
    Pool::get().aimAt(address);
    run.trace.noteStale(entry, address);
  });
}

void Runner::restore(const Mark &mark, const Checkpoint &saved, Trigger trigger,
                     bool isComparable) {
  log.enter("check");
  run.model = *mark.model;
  steering->path = mark.path;
  emit(ModelRestored{mark.number});
  if (isComparable) {
    emit(RolledBack{*saved.before, undoneSince(saved)});
    aimAtStaleAddresses();
  }
  endRollback(trigger);
  log.enter("driver");
}

void Runner::metIllegalResult(std::optional<size_t> attempt) {
  emit(IllegalResultUndone{});
  steering->metIllegalResult(attempt);
}

/// A fold's undo has no hook of its own, so it is noticed at the next one. Only
/// if that is for the same op has nothing else touched the driver's tables.
void Runner::settleFolds(Operation *nextOp) {
  if (folds.empty() || !folds.back().undone)
    return;
  metIllegalResult(std::nullopt);
  restore(folds.back(), folds.back(), Trigger::IllegalConstant,
          folds.back().op == nextOp);
  folds.pop_back();
  steering->needsRollback(kUndoesFold);
}

/// Once the driver has had its chance to refuse a misuse, nothing that it does
/// says anything about it.
static void stopIfMisused(const RunState &run) {
  if (run.usage == Usage::Misuse)
    run.log.abandon(kMisuse);
}

void Runner::enterDriver(Driver next, Operation *op) {
  stopIfMisused(run);
  log.enter("driver");
  bindPendingBlock();
  if (std::exchange(run.driver, next))
    return;
  // An analysis may work on a clone, and the model follows it there.
  while (op->getParentOp())
    op = op->getParentOp();
  if (std::exchange(run.converted, op) == op)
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

void Runner::patternsBegin(Driver next, Operation *op) {
  enterDriver(next, op);
  Tracker::patternsBegin(next, op);
  settleFolds(op);
  folder.idleFolds = 0;
  Id id = run.bound.idOf(op);
  emit(PatternsBegin{id, op});
  if (id == kNone || (run.bound.op(id) == op && run.model.isLive(id)))
    return;
  emit(PatternsMeetErasedOp{op});
  log.abandon(kAttemptOnErasedOp);
}

bool Runner::wouldRecurse(const Pattern &pattern) const {
  return !pattern.hasBoundedRewriteRecursion() &&
         llvm::any_of(attempts, [&](const OpenAttempt &attempt) {
           return attempt.pattern == &pattern;
         });
}

bool Runner::allowsAttempt(Operation *op, const Pattern &pattern) {
  Id id = run.bound.idOf(op);
  if (id == kNone)
    return false;
  int number = numberOf(pattern);
  emit(PatternOffered{id, number});
  if (steering->allowsAttempt(op, id, number))
    return true;
  if (!wouldRecurse(pattern))
    emit(AttemptWithheld{id, number});
  return false;
}

void Runner::attemptAdmitted(const Pattern &pattern, bool admitted) {
  emit(AttemptAdmitted{numberOf(pattern), admitted, wouldRecurse(pattern)});
}

void Runner::attemptBegins(Operation *op, const Pattern &pattern) {
  // That is the first thing that a PDL pattern does.
  static const Call kRemapping{CallKind::Remap};
  int number = numberOf(pattern);
  const PatternRecipe &recipe = run.input.patterns[number / 2];
  Tracker::attemptBegins(op, pattern);
  attempts.back().isForced = number % 2;
  marks.push_back(mark(op));
  run.attempts.push_back(
      {marks.back().root, number, &recipe, run.input.converterOf(recipe),
       steering->attemptBegins(),
       std::exchange(run.call,
                     recipe.pdl == Pdl::None ? nullptr : &kRemapping)});
  emit(Marked{op, *attempts.back().before, /*isFold=*/false});
  emit(AttemptBegins{op, pattern});
}

void Runner::patternEnds(bool succeeded) {
  run.call = nullptr;
  run.attempts.back().isRunning = false;
  if (succeeded)
    log.enter("driver");
  emit(PatternEnds{succeeded});
  Tracker::patternEnds(succeeded);
  if (run.usage == Usage::Misuse && run.settings.transcribes &&
      llvm::none_of(run.attempts, std::mem_fn(&Try::isRunning)))
    letDriverFinish();
}

/// The model cannot follow a misuse. But a pass may get away with one, so a
/// comparison of two drivers asks whether each survives it.
void Runner::letDriverFinish() {
  static DriverObserver bystander;
  RunScope<RunState>::dismissSubscribers();
  setDriverObserver(&bystander);
  run.bound.dialect.folder = nullptr;
}

bool Runner::triesAgain(bool succeeded) {
  emit(PatternsEnd{succeeded});
  return false;
}

bool Runner::keepsAttempt(bool legal) {
  stopIfMisused(run);
  bool keeps = Tracker::keepsAttempt(legal);
  emit(ResultJudged{legal});
  if (!legal)
    metIllegalResult(run.attempts.back().decision);
  if (!keeps)
    steering->resultIsRefused();
  return keeps;
}

void Runner::judgeAttempt(bool kept) {
  if (kept)
    settleFolds(nullptr);
  const OpenAttempt &open = attempts.back();
  const Mark &before = marks.back();
  folds.resize(before.foldCount);
  emit(AttemptEnds{kept, open.hasSucceeded, open.isLegal && open.isForced,
                   open.trigger()});
  if (kept || !undone.empty())
    context.rememberAttempt();
  if (!kept) {
    restore(before, open, open.trigger(), /*isComparable=*/true);
    steering->attemptUndone(run.attempts.back(), callCount != before.callCount);
  } else if (marks.size() == 1) {
    steering->attemptStands();
  }
  run.call = run.attempts.back().outerCall;
  run.attempts.pop_back();
  marks.pop_back();
}

void Runner::foldBegins(Driver next, Operation *op) {
  enterDriver(next, op);
  Tracker::foldBegins(next, op);
  settleFolds(nullptr);
  beforeFold.reset();
  Id id = run.bound.idOf(op);
  emit(FoldBegins{id, op});
  if (id == kNone || (run.model.ops[id].traits.fold == Fold::None &&
                      run.model.ops[id].kind != OpKind::Cast))
    return;
  beforeFold = OpenFold{mark(op), checkpoint(op)};
  emit(Marked{op, *beforeFold->before, /*isFold=*/true});
}

void Runner::foldEnds(Operation *op, ArrayRef<Value> results) {
  Tracker::foldEnds(op, results);
  if (results.empty() || !beforeFold)
    return;
  folds.push_back(std::move(*beforeFold));
  folder.follow(op, results);
}

void Runner::bindCast(Operation *cast) {
  run.bound.bindForeign(cast, "%c" + std::to_string(castCount++));
  emit(CastIsMade{cast});
}

int Runner::stepLogged(Driver next, const Step &step) {
  if (step.kind == StepKind::Cast)
    bindCast(step.subjectAs<Operation>());
  if (step.kind == StepKind::ConvertBlock && !run.call)
    log.abandon(kDriverConvertsBlock);
  Tracker::stepLogged(next, step);
  return run.call ? static_cast<int>(run.call->kind) : kDriverOrigin;
}

void Runner::undoBegins(const Step &step) {
  stopIfMisused(run);
  Tracker::undoBegins(step);
}

void Runner::undoEnds(const Step &step) {
  Tracker::undoEnds(step);
  if (step.kind == StepKind::ReplaceOp && !folds.empty() &&
      folds.back().op == step.subject) {
    folds.back().undone = true;
    emit(FoldUndone{folds.back().root});
  }
}

void Runner::commitBegins(const Step &step) {
  if (!std::exchange(committed, true)) {
    settleFolds(nullptr);
    emit(CommitStarts{});
  }
  Tracker::commitBegins(step);
}

void Runner::cleanupEnds() {
  log.enter("materialization");
  emit(CommitIsOver{});
}

void Runner::conversionEnds(bool succeeded) {
  stopIfMisused(run);
  steering->conversionEnds();
  if (succeeded)
    settleFolds(nullptr);
  folds.clear();
}
