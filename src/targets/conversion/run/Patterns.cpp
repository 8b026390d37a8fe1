#include "src/targets/conversion/run/Patterns.h"

#include "src/targets/conversion/actions/ActionTable.h"
#include "src/targets/conversion/actions/Perform.h"

#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

static bool movesOps(const Call &call) {
  return call.converts ||
         llvm::is_contained(
             {CallKind::MoveBefore, CallKind::MoveAfter, CallKind::SplitBlock,
              CallKind::InlineBlock, CallKind::ConvertSignature,
              CallKind::ConvertRegionTypes, CallKind::ConvertFunction,
              CallKind::LegalizeOp, CallKind::LegalizeRegion},
             call.kind);
}

static constexpr size_t kMostStepsToRepeat = 3000;

namespace {
/// One attempt's pattern at work.
class PatternRun : Subscriber<AttemptEnds, FolderSucceeds, FoldGivesValues> {
public:
  PatternRun(Runner &runner, const Try &open, const TypeConverter *converter,
             ConversionPatternRewriter &rewriter)
      : runner(runner), run(runner.run), ir(run.model),
        performer{rewriter, converter, run.bound},
        attempt{open.root, open.recipe, open.converter, run.roots.scope} {
    const Options &options = run.input.options;
    if (options.reachesOut && options.mode != Mode::Analysis)
      attempt.scope = kNone;
  }

  void takeOperands(Operation *op, ArrayRef<ValueRange> operands) {
    Ids originals(ir.list(ir.ops[attempt.root].operands));
    for (auto [original, real, adapted] :
         llvm::zip(originals, op->getOperands(), operands)) {
      expectCasts(ir, original, attempt.converter);
      emit(OperandHanded{original, adapted});
      // A PDL pattern remaps its operands by itself.
      if (!attempt.pattern->isPlain())
        tellRemapped(original, real, adapted,
                     attempt.pattern->pdl == Pdl::None ? op->getLoc()
                                                       : real.getLoc());
      attempt.operands.push_back(view(original, adapted));
      attempt.originals.append(view(original, real));
    }
    emit(OperandsTaken{attempt});
  }

  /// Fails if the pattern is to return failure now. With rollback off, it may
  /// do that only while it has changed nothing, and otherwise goes on.
  LogicalResult act(const Action &action) {
    for (int round = 0; round <= action.repeat; ++round) {
      // Planning walks the IR, so nested repeats would pass for a hang.
      if (round > 0 && run.trace.size() > kMostStepsToRepeat)
        run.log.abandon(kRepeatsTooOften);
      Planner plan(*runner.scratch, attempt, run.input);
      const char *obstacle = makePlan(action, plan);
      emit(ActionPlanned{action, obstacle});
      if (!obstacle && failed(carryOut(plan)) && !isCommitted())
        return failure();
      if (obstacle || run.usage == Usage::Misuse)
        break;
    }
    return success();
  }

  /// With rollback off, a pattern that has changed the IR must succeed, and for
  /// that it must do something to its root.
  void finishIfCommitted() {
    static const Action kLowering{"convert", {}, {}, OpKind::E},
        kTouch{"modify-properties"};
    for (const Action *action : {&kLowering, &kTouch})
      if (Planner plan(*runner.scratch, attempt, run.input);
          isCommitted() && !attempt.touchedRoot && !makePlan(*action, plan))
        (void)carryOut(plan);
  }

  bool isCommitted() const {
    return changedIR && !runner.steering->allowsLateFailure();
  }
  bool touchedRoot() const { return attempt.touchedRoot; }

private:
  // What the driver does inside a call of `legalize`.
  void on(const AttemptEnds &ends) override { changedIR |= ends.kept; }
  void on(const FolderSucceeds &) override { changedIR = true; }
  void on(const FoldGivesValues &) override { changedIR = true; }

  /// Null if the action's plan may be made.
  const char *findObstacle(const ActionRow &row) const {
    const Options &options = run.input.options;
    if (attempt.pattern->isPlain() && (row.flags & kConversionOnly))
      return "a `plain` pattern has no conversion rewriter";
    if ((row.flags & kImmediateOnly) && !options.noRollback)
      return "the case lacks the option `no_rollback`";
    if (row.usage == Usage::Misuse && !options.misuse)
      return "the case lacks the option `misuse`";
    if (row.usage == Usage::Misuse && options.noRollback)
      return "with rollback off, the driver refuses no misuse";
    return nullptr;
  }

  /// Returns the obstacle, or null if the plan may be carried out.
  const char *makePlan(const Action &action, Planner &plan) {
    const ActionRow &row = *findAction(action.name);
    if (const char *obstacle = findObstacle(row))
      return obstacle;
    run.log.enter("planning");
    plan.ir = ir;
    if (!row.plan(plan, action) ||
        (row.usage != Usage::Misuse && !plan.isValid()))
      return plan.obstacle;
    if (plan.calls.empty())
      return isCommitted()
                 ? "with rollback off, a pattern may not fail after a change"
                 : nullptr;
    noteUsage(row, plan);
    return nullptr;
  }

  /// A plan with no calls is one to fail.
  LogicalResult carryOut(const Planner &plan) {
    for (const Call &call : plan.calls)
      if (failed(make(call)))
        return failure();
    return success(!plan.calls.empty());
  }

  void tellRemapped(Id value, Value key, ValueRange handed,
                    Location location) const {
    emit(ValueRemapped{value, key, handed,
                       run.bound.dialect.numberOf(location)});
  }

  Ids view(Id value, ValueRange real) {
    SmallVector<PlainValue, 4> described;
    Types types;
    for (Value handed : real)
      types.push_back(
          described.emplace_back(run.bound.dialect.describe(handed)).type);
    runner.steering->digest(ArrayRef(types));
    Ids views = addViews(ir, value, described);
    for (auto [id, handed] : llvm::zip(views, real)) {
      run.bound.bindView(id, handed);
      attempt.viewAges[id] = chainLength(ir, id);
    }
    return views;
  }

  void noteUsage(const ActionRow &row, const Planner &plan) {
    run.usage = std::max(run.usage, row.usage);
    if (row.usage == Usage::Misuse)
      run.log.verdict.misuse = row.name.str();
    if (plan.forwardsDroppedValue || plan.erasesUsedOp)
      run.usage = std::max(run.usage, Usage::Tolerated);
    if (plan.usesErasedValue)
      runner.steering->needsRollback(kUsesReplacedValue);
  }

  LogicalResult make(const Call &call) {
    Id firstNewOp = ir.ops.size(), firstNewBlock = ir.blocks.size();
    runner.steering->callIsNext(call);
    Consequences consequences;
    Id made = runner.apply(
        call,
        call.converterAmong(run.input.converters.data(), attempt.converter),
        consequences);
    runner.steering->callIsModelled(call);

    runner.callBegins(call, firstNewBlock);
    emit(CallBegins{call, made, firstNewBlock, performer.rewriter});
    // Whatever the call clones is new as well.
    for (size_t op = firstNewOp; op < ir.ops.size(); ++op)
      run.attempts.back().changedOps.push_back(op);
    bool walks = call.kind >= CallKind::LegalizeOp && !consequences.fails;
    if (walks)
      emit(WalkBegins{rootsOfWalk(call)});
    Answer answer;
    Performer with = performer;
    with.converter =
        call.converterAmong(runner.converters, performer.converter);
    LogicalResult result = with.perform(call, made, firstNewBlock, answer);
    if (walks)
      emit(WalkEnds{succeeded(result)});
    runner.callReturns();
    // By itself, a walk changes the IR only if it converts a block.
    changedIR |=
        walks ? ir.blocks.size() != static_cast<size_t>(firstNewBlock)
              : call.kind == CallKind::ConvertRegionTypes ||
                    (call.kind != CallKind::Remap && !consequences.fails);
    emit(CallReturns{call, made, consequences, succeeded(result), answer,
                     performer.rewriter});
    if (succeeded(result))
      conclude(call, made, consequences, answer);
    return result;
  }

  Ids rootsOfWalk(const Call &call) const {
    if (call.kind == CallKind::LegalizeOp)
      return {call.op};
    Ids roots;
    for (Id block : ir.blocksIn(call.region))
      for (Id op : ir.opsIn(block))
        if (!ir.ops[op].erased)
          roots.push_back(op);
    return roots;
  }

  void conclude(const Call &call, Id made, const Consequences &consequences,
                const Answer &answer) {
    if (movesOps(call))
      attempt.firstUnplacedOp = ir.ops.size();
    if (consequences.openMarks)
      ir.ops[call.op].traits.head.marks |=
          consequences.openMarks &
          run.bound.dialect.traitsOf(run.bound.op(call.op)).head.marks;
    switch (call.kind) {
    case CallKind::Replace:
    case CallKind::Erase:
    case CallKind::EraseResults:
    case CallKind::ConvertFunction:
    case CallKind::FinalizeModification:
      attempt.touchedRoot |= call.op == attempt.root;
      run.attempts.back().changedOps.push_back(call.op);
      break;
    case CallKind::ReinsertInPlace:
      run.attempts.back().changedOps.push_back(call.op);
      break;
    case CallKind::CreateOrFold:
      if (made == kNone)
        attempt.newValues.push_back(consequences.results);
      break;
    case CallKind::Remap:
      for (auto [value, real] : llvm::zip(call.groups[0], answer.values)) {
        Value key = run.bound.value(value);
        tellRemapped(value, key, real, key.getLoc());
        attempt.newValues.push_back(view(value, real));
        emit(ViewsAdded{attempt.newValues.back()});
      }
      break;
    default:
      break;
    }
    noteMade(call, made);
  }

  void noteMade(const Call &call, Id made) {
    if (made == kNone)
      return;
    bool isOp = call.kind < CallKind::CreateBlock;
    if (isOp)
      attempt.newOps.push_back(made);
    Span values = isOp ? ir.ops[made].results : ir.blocks[made].arguments;
    if (values.size > 0)
      attempt.newValues.push_back(idsOf(values));
  }

  Runner &runner;
  RunState &run;
  PlainIR &ir;
  Performer performer;
  Attempt attempt;
  bool changedIR = false;
};
} // namespace

LogicalResult rollfuzz::runPattern(Runner &runner, Operation *op,
                                   ArrayRef<ValueRange> operands,
                                   const TypeConverter *converter,
                                   ConversionPatternRewriter &rewriter) {
  RunState &run = runner.run;
  const Try &open = run.attempts.back();
  const PatternRecipe &pattern = *open.recipe;
  run.call = nullptr;
  emit(PatternCalled{op, rewriter, operands.size()});
  if (pattern.when && *pattern.when != run.model.ops[open.root].traits.state) {
    emit(GuardFails{});
    return rewriter.notifyMatchFailure(op, "the op is in another state");
  }
  emit(BodyBegins{op, converter});
  // With rollback off, a rehearsal fails before it has changed anything.
  size_t actionCount = open.pattern % 2 == 0 ? kMaxActions + 1
                       : runner.steering->allowsLateFailure()
                           ? *pattern.rehearse
                           : 0;
  PatternRun body(runner, open, converter, rewriter);
  body.takeOperands(op, operands);
  for (const Action &action :
       ArrayRef(pattern.actions).take_front(actionCount)) {
    if (failed(body.act(action)))
      return failure();
    if (run.usage == Usage::Misuse)
      return success();
  }
  body.finishIfCommitted();
  return success(body.isCommitted() ||
                 (body.touchedRoot() && actionCount > pattern.actions.size()));
}
