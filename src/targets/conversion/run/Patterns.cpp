#include "src/targets/conversion/run/Patterns.h"

#include "src/driver/known/ArgumentAttributesShift.h"
#include "src/driver/known/CastPrecedesReplacement.h"
#include "src/driver/known/CastsLeakIntoRemap.h"
#include "src/driver/known/ErasedOpStaysListed.h"
#include "src/driver/track/Capture.h"
#include "src/targets/conversion/actions/ActionTable.h"
#include "src/targets/conversion/actions/Describe.h"
#include "src/targets/conversion/actions/Effects.h"
#include "src/targets/conversion/actions/Perform.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/Converter.h"
#include "src/targets/conversion/run/Features.h"
#include "src/targets/conversion/run/Reasons.h"

#include "mlir/Transforms/DialectConversion.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace rollfuzz;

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
class PatternRun {
public:
  PatternRun(RunState &run, const PatternRecipe &pattern, Id root,
             const TypeConverter *converter,
             ConversionPatternRewriter &rewriter)
      : run(run), ir(run.model.ir), performer{rewriter, converter, run.bound},
        attempt{root, &pattern, run.input.converterOf(pattern),
                run.roots.scope} {}

  void takeOperands(Operation *op, ArrayRef<ValueRange> operands) {
    Ids originals(ir.list(ir.ops[attempt.root].operands));
    for (auto [original, real, adapted] :
         llvm::zip(originals, op->getOperands(), operands)) {
      expectCasts(ir, original, attempt.converter);
      checkUnconverted(original, adapted);
      // A PDL pattern remaps its operands by itself.
      if (!attempt.pattern->isPlain())
        checkRemapped(original, real, adapted,
                      attempt.pattern->pdl == Pdl::None ? op->getLoc()
                                                        : real.getLoc());
      attempt.operands.push_back(view(original, adapted));
      attempt.originals.append(view(original, real));
    }
    run.spectator().bodyBegins(ir, attempt);
  }

  /// Fails if the pattern is to return failure now. With rollback off, it may
  /// do that only while it has changed nothing, and otherwise goes on.
  LogicalResult act(const Action &action) {
    for (int round = 0; round <= action.repeat; ++round) {
      // Planning walks the IR, so nested repeats would pass for a hang.
      if (round > 0 && run.trace.size() > kMostStepsToRepeat)
        run.log.abandon(kRepeatsTooOften);
      const char *obstacle = nullptr;
      LogicalResult result = tryAction(action, obstacle);
      if (obstacle)
        run.trace.add(run.depth, [&] {
          return "skipped " + action.name + ": " + obstacle;
        });
      if (failed(result) && !isCommitted())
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
      if (const char *obstacle = nullptr; isCommitted() && !attempt.touchedRoot)
        (void)tryAction(*action, obstacle);
  }

  bool isCommitted() const { return run.input.options.noRollback && changedIR; }
  bool touchedRoot() const { return attempt.touchedRoot; }
  /// The ops that this pattern has made or changed.
  Ids changedOps;

private:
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

  LogicalResult tryAction(const Action &action, const char *&obstacle) {
    const ActionRow &row = *findAction(action.name);
    Planner plan(run.scratch, attempt, run.input);
    if (obstacle = findObstacle(row); !obstacle) {
      run.log.enter("planning");
      run.scratch = ir;
      if (!row.plan(plan, action) ||
          (row.usage != Usage::Misuse && !plan.isValid()))
        obstacle = plan.obstacle;
      else if (plan.calls.empty() && isCommitted())
        obstacle = "with rollback off, a pattern may not fail after a change";
    }
    run.omissions.actionEnds(*attempt.pattern, action, obstacle);
    if (obstacle || plan.calls.empty())
      return success(obstacle);
    noteUsage(row, plan);
    for (const Call &call : plan.calls)
      if (failed(make(call)))
        return failure();
    return success();
  }

  void checkRemapped(Id value, Value key, ValueRange handed,
                     Location location) {
    run.transcript.add(Observable::Handed, [&] {
      return "(" + run.transcript.describe(handed) + ") for " +
             valueName(ir, value);
    });
    if (!run.predicts())
      return;
    run.handover.checkRemapped(value, key, handed, attempt.converter);
    expectTargetCast(value, key, location);
  }

  void expectTargetCast(Id value, Value key, Location location) {
    const PayloadDialect &dialect = run.bound.dialect;
    if (attempt.converter)
      if (auto types = attempt.converter->convert(dialect.describe(key)))
        run.model.castCauses.push_back(
            {/*isTarget=*/true, value, PackedTypes(*types),
             dialect.numberOf(location), attempt.converter});
  }

  Ids view(Id value, ValueRange real) {
    SmallVector<PlainValue, 4> described;
    Types types;
    for (Value handed : real)
      types.push_back(
          described.emplace_back(run.bound.dialect.describe(handed)).type);
    run.digest(ArrayRef(types));
    Ids views = addViews(ir, value, described);
    for (auto [id, handed] : llvm::zip(views, real)) {
      run.bound.bindView(id, handed);
      attempt.viewAges[id] = chainLength(ir, id);
    }
    return views;
  }

  /// Whether `real` is `value`, or something that has replaced it.
  bool isInChain(Id value, Value real) const {
    const PlainValue &info = ir.values[value];
    // What stands for a dropped argument is a cast that only the driver knows.
    if (info.op != kNone && ir.ops[info.op].kind == OpKind::Anchor)
      return run.bound.idOf(real.getImpl()) == kNone && real.getDefiningOp() &&
             real.getDefiningOp()->getNumOperands() == 0;
    return run.bound.value(value) == real ||
           llvm::any_of(ir.list(info.targets),
                        [&](Id to) { return isInChain(to, real); });
  }

  /// A pattern with no converter is promised replacements, and never casts.
  void checkUnconverted(Id value, ValueRange handed) {
    if (attempt.converter || !kIsModernMlir || !run.settings.allowRollback ||
        run.log.options.checks != Checks::All)
      return;
    for (Value real : handed) {
      if (isInChain(value, real))
        continue;
      bool isCast = known::areCastsAmongSeveral(
          handed, [&](Value each) { return isInChain(value, each); },
          [&](Value each) { return run.bound.idOf(each.getImpl()) == kNone; });
      run.log.report(isCast ? known::kCastsLeakIntoAdaptor
                            : Signature(Oracle::Reference, "adaptor"),
                     Severity::Latent, [&](Finding &finding) {
                       finding.summary =
                           "a pattern with no converter is handed " +
                           run.trace.nameOf(real.getImpl()) + " for " +
                           valueName(ir, value);
                     });
    }
  }

  void noteUsage(const ActionRow &row, const Planner &plan) {
    run.usage = std::max(run.usage, row.usage);
    if (row.usage == Usage::Misuse)
      run.log.verdict.misuse = row.name.str();
    if (plan.forwardsDroppedValue || plan.erasesUsedOp)
      run.usage = std::max(run.usage, Usage::Tolerated);
    if (plan.usesErasedValue)
      run.model.needsRollback = &kUsesReplacedValue;
  }

  /// With rollback off, a replacement of another type leaves a cast behind,
  /// which its users in other blocks go on needing.
  bool holdsCastInUse(Id blockId) const {
    Block *block = run.bound.block(blockId);
    return llvm::any_of(*block, [&](Operation &op) {
      return run.bound.idOf(&op) == kNone &&
             llvm::any_of(op.getUsers(), [&](Operation *user) {
               return !block->findAncestorOpInBlock(*user);
             });
    });
  }

  /// With rollback off, the call is about to replace these values' uses at
  /// once.
  void announceReplacements(const Call &call) const {
    auto announce = [&](Id from, ArrayRef<Id> to) {
      known::foreseeSkippedCast(run.knownBugs, run.bound.value(from),
                                run.bound.valuesOf(to));
    };
    if (call.kind == CallKind::ReplaceUses)
      announce(call.value, call.groups[0]);
    if (call.kind == CallKind::InlineBlock)
      for (auto [argument, value] :
           llvm::zip(idsOf(ir.blocks[call.block].arguments), call.groups[0]))
        announce(argument, value);
    if (!call.signature)
      return;
    Id block = call.block == kNone
                   ? run.bound.idOf(&run.bound.region(call.region).front())
                   : call.block;
    for (auto [argument, input] :
         llvm::zip(idsOf(ir.blocks[block].arguments), call.signature->inputs))
      if (ir.values[argument].fate != Fate::Live)
        announce(argument, input.values);
  }

  LogicalResult make(const Call &call) {
    Id firstNewOp = ir.ops.size(), firstNewBlock = ir.blocks.size();
    if (call.kind == CallKind::EraseBlock &&
        ir.isGraphRegion(ir.blocks[call.block].region))
      run.model.needsRollback = &kErasesGraphBlock;
    if (call.kind == CallKind::EraseBlock && !run.settings.allowRollback &&
        holdsCastInUse(call.block))
      run.log.abandon(kErasesUsedCast);
    uint16_t marks = call.op == kNone ? 0 : ir.ops[call.op].traits.head.marks;
    Consequences consequences;
    Id made = run.apply(call, attempt.converter, consequences);
    if (call.kind == CallKind::ConvertFunction)
      announceShift(call.op, marks);
    run.trace.add(run.depth, [&] { return describeCall(ir, call, made); });
    run.digest(call.kind, call.op, ir.ops.size(), ir.values.size(),
               ir.lists.size());
    prepare(call, firstNewBlock);
    // Whatever the call clones is new as well.
    for (size_t op = firstNewOp; op < ir.ops.size(); ++op)
      changedOps.push_back(op);
    if (run.model.needsRollback && run.isTwinWithoutRollback())
      run.log.abandon(*run.model.needsRollback);
    run.spectator().callBegins(ir, call, made, firstNewOp, firstNewBlock);

    Answer answer;
    run.log.enter("call", methodOf(call.kind));
    ++run.callCount;
    changedIR |=
        call.kind != CallKind::Remap &&
        (call.kind == CallKind::ConvertRegionTypes || !consequences.fails);
    run.callHasConverter = attempt.converter;
    if (!run.settings.allowRollback)
      announceReplacements(call);
    run.handover.firstNewObject = Pool::get().allObjects().size();
    Handover::Point point = run.handover.predictPoint(call, performer.rewriter);
    bool walks = call.kind >= CallKind::LegalizeOp && !consequences.fails;
    if (walks)
      beginWalk(call);
    llvm::SaveAndRestore current(run.call, &call);
    LogicalResult result = performer.perform(call, made, firstNewBlock, answer);
    if (walks)
      run.agenda.end(succeeded(result));
    run.afterCall();
    run.log.enter("pattern");
    if (call.plainBuilder && !std::exchange(run.bound.superseded, {}).empty())
      run.heirsByBuilder.push_back(ir.blocks[made].firstOp);
    announceTakenTurns();
    if (run.predicts() && run.usage != Usage::Misuse) {
      run.handover.checkPoint(call, made, point, performer.rewriter);
      run.handover.checkAnswer(call, made, consequences, succeeded(result),
                               answer);
    }
    if (succeeded(result))
      conclude(call, made, consequences, answer);
    return result;
  }

  void beginWalk(const Call &call) {
    Ids roots;
    if (call.kind == CallKind::LegalizeOp)
      roots = {call.op};
    else
      for (Id block : ir.blocksIn(call.region))
        for (Id op : ir.opsIn(block))
          if (!ir.ops[op].erased)
            roots.push_back(op);
    run.agenda.beginWalk(roots, /*areSiblings=*/true);
    if (run.input.options.noRollback)
      for (Id heir : run.heirsByBuilder)
        if (ir.isLive(heir) && llvm::any_of(roots, [&](Id root) {
              return ir.contains(root, heir);
            }))
          known::foreseeTakenForErased(run.knownBugs, run.bound.op(heir));
  }

  /// The model has converted the function, whose marks were `before`.
  void announceShift(Id function, uint16_t before) const {
    const FunctionHead &head = ir.ops[function].traits.head;
    if (head.marks != (before & ((1 << head.inputs.unpacked().size()) - 1)))
      known::foreseeShiftedAttributes(run.knownBugs, run.bound.op(function));
  }

  void announceTakenTurns() const {
    for (Id erased : std::exchange(run.bound.superseded, {}))
      if (run.input.options.noRollback &&
          (llvm::is_contained(changedOps, erased) ||
           ir.ops[erased].precedesLegalize || run.agenda.isAhead(erased)))
        known::foreseeTakenTurn(run.knownBugs, run.bound.op(erased));
  }

  void prepare(const Call &call, Id firstNewBlock) {
    if (call.kind == CallKind::StartModification && run.judges())
      captureOp(run.bound.op(call.op), unmodified[call.op] = {});
    // With rollback off, a replacement's cast follows it at once, which the
    // model does not know.
    if (call.kind == CallKind::MoveBefore || call.kind == CallKind::MoveAfter ||
        call.kind == CallKind::Reinsert)
      run.model.needsRollback = &kMovesOp;
    if (call.kind == CallKind::CancelModification)
      run.model.needsRollback = &kCancelsChange;
    if (call.kind != CallKind::LegalizeOp &&
        call.kind != CallKind::LegalizeRegion)
      return;
    run.model.needsRollback = &kCallsLegalize;
    run.unboundRegion = call.region;
    run.unboundBlock = firstNewBlock;
    for (Id op : changedOps)
      ir.ops[op].precedesLegalize = true;
  }

  void conclude(const Call &call, Id made, const Consequences &consequences,
                const Answer &answer) {
    countCall(call.kind, run.depth, run.input.options);
    if (movesOps(call))
      attempt.firstUnplacedOp = ir.ops.size();
    switch (call.kind) {
    case CallKind::Replace:
    case CallKind::Erase:
    case CallKind::EraseResults:
    case CallKind::ConvertFunction:
    case CallKind::FinalizeModification:
      attempt.touchedRoot |= call.op == attempt.root;
      changedOps.push_back(call.op);
      break;
    case CallKind::CancelModification:
      checkCancelled(call.op);
      break;
    case CallKind::CreateWithBuilderBlock:
      noteBuilderBlock(run.bound.op(made)->getRegion(0).front());
      break;
    case CallKind::CreateBlock:
      if (Id op = ir.blocks[made].firstOp; op != kNone)
        run.madeByBuilder.push_back(run.bound.op(op));
      break;
    case CallKind::CreateOrFold:
      if (made == kNone)
        attempt.newValues.push_back(consequences.results);
      break;
    case CallKind::Remap:
      for (auto [value, real] : llvm::zip(call.groups[0], answer.values)) {
        Value key = run.bound.value(value);
        checkRemapped(value, key, real, key.getLoc());
        attempt.newValues.push_back(view(value, real));
        run.spectator().remapped(ir, attempt.newValues.back());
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

  void noteBuilderBlock(Block &block) {
    run.madeByBuilder.push_back(&block);
    for (Value argument : block.getArguments())
      run.madeByBuilder.push_back(argument.getImpl());
  }

  void checkCancelled(Id op) {
    if (!run.judges())
      return;
    Facts facts;
    captureOp(run.bound.op(op), facts);
    compareIR(Oracle::Snapshot, unmodified[op], facts, run.trace, run.log);
  }

  RunState &run;
  PlainIR &ir;
  Performer performer;
  Attempt attempt;
  bool changedIR = false;
  llvm::SmallDenseMap<Id, Facts, 2> unmodified;
};
} // namespace

LogicalResult rollfuzz::runPattern(RunState &run, int number, Operation *op,
                                   ArrayRef<ValueRange> operands,
                                   const TypeConverter *converter,
                                   ConversionPatternRewriter &rewriter) {
  const PatternRecipe &pattern = run.input.patterns[number / 2];
  Id root = run.bound.idOf(op);
  ++run.bodyCount;
  run.call = nullptr;
  if (run.predicts())
    run.handover.checkStart(rewriter, op, operands.size());
  if (pattern.when && *pattern.when != run.model.ir.ops[root].traits.state) {
    run.spectator().guardFails();
    run.omissions.guardFails(pattern);
    return rewriter.notifyMatchFailure(op, "the op is in another state");
  }
  if (pattern.asks && converter && run.judges()) {
    run.log.enter("converter");
    checkConverter(*converter, run.input.converters[*pattern.converter],
                   run.bound.dialect, op, run.log);
  }
  run.omissions.bodyBegins(pattern);
  llvm::SaveAndRestore running(
      run.runningConverter, pattern.isPlain() ? run.runningConverter
                                              : run.input.converterOf(pattern));
  PatternRun body(run, pattern, root, converter, rewriter);
  body.takeOperands(op, operands);
  // With rollback off, a rehearsal fails before it has changed anything.
  size_t actionCount = number % 2 == 0                ? kMaxActions + 1
                       : run.input.options.noRollback ? 0
                                                      : *pattern.rehearse;
  for (const Action &action :
       ArrayRef(pattern.actions).take_front(actionCount)) {
    if (failed(body.act(action)))
      return failure();
    if (run.usage == Usage::Misuse)
      return success();
  }
  body.finishIfCommitted();
  run.resultOps = std::move(body.changedOps);
  return success(body.isCommitted() ||
                 (body.touchedRoot() && actionCount > pattern.actions.size()));
}
