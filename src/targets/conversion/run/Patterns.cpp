#include "src/targets/conversion/run/Patterns.h"

#include "src/driver/known/CastPrecedesReplacement.h"
#include "src/driver/known/CastsLeakIntoRemap.h"
#include "src/driver/known/EndlessFold.h"
#include "src/driver/track/Capture.h"
#include "src/targets/conversion/actions/ActionTable.h"
#include "src/targets/conversion/actions/Describe.h"
#include "src/targets/conversion/actions/Effects.h"
#include "src/targets/conversion/actions/Perform.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/case/Scopes.h"
#include "src/targets/conversion/oracle/Converter.h"
#include "src/targets/conversion/run/Features.h"

#include "mlir/Transforms/DialectConversion.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace rollfuzz;

void rollfuzz::markSheltered(const Case &input, PlainIR &ir) {
  if (llvm::all_of(input.target.ops, [](const LegalityRule &rule) {
        return rule.recursive == Recursion::Never;
      }))
    return;
  for (Id op : ir.liveOps())
    if (input.target.recursionOf(ir.ops[op].kind) != Recursion::Never)
      ir.walkNested(op, [&](Id nested) { ir.ops[nested].sheltered = true; });
}

void rollfuzz::bindPendingBlock(RunState &run) {
  if (run.unboundRegion != kNone)
    run.bound.bindNewBlocks(std::exchange(run.unboundRegion, kNone),
                            run.unboundBlock, /*contents=*/false);
}

static bool movesOps(const Call &call) {
  return call.converts ||
         llvm::is_contained({CallKind::MoveBefore, CallKind::MoveAfter,
                             CallKind::SplitBlock, CallKind::InlineBlock,
                             CallKind::ConvertSignature,
                             CallKind::ConvertRegionTypes, CallKind::LegalizeOp,
                             CallKind::LegalizeRegion},
                            call.kind);
}

namespace {
/// One attempt's pattern at work.
class PatternRun {
public:
  PatternRun(RunState &run, const PatternRecipe &pattern, Id root,
             const TypeConverter *converter,
             ConversionPatternRewriter &rewriter)
      : run(run), ir(run.model.ir), performer{rewriter, converter, run.bound},
        attempt{root, &pattern,
                converter ? &run.input.converters[*pattern.converter]
                          : nullptr} {}

  void takeOperands(Operation *op, ArrayRef<ValueRange> operands) {
    Ids originals(ir.list(ir.ops[attempt.root].operands));
    for (auto [original, real, adapted] :
         llvm::zip(originals, op->getOperands(), operands)) {
      expectCasts(ir, original, attempt.converter);
      checkUnconverted(original, adapted);
      attempt.operands.push_back(view(original, adapted));
      attempt.originals.append(view(original, real));
    }
    run.spectator().bodyBegins(ir, attempt);
  }

  /// Fails if the pattern is to return failure now.
  LogicalResult act(const Action &action) {
    const ActionRow &row = *findAction(action.name);
    bool isMisuse = row.usage == Usage::Misuse;
    if (attempt.pattern->plain && (row.flags & kConversionOnly))
      return skip(action, "a `plain` pattern has no conversion rewriter");
    if (isMisuse && !run.input.options.misuse)
      return skip(action, "the case lacks the option `misuse`");
    run.log.enter("planning");
    run.scratch = ir;
    Planner plan(run.scratch, attempt, run.input.options);
    if (!row.plan(plan, action) || (!isMisuse && !plan.isValid()))
      return skip(action, plan.obstacle);
    run.omissions.actionEnds(*attempt.pattern, action, nullptr);
    if (plan.calls.empty())
      return failure();
    noteUsage(row, plan);
    for (const Call &call : plan.calls)
      if (failed(make(call)))
        return failure();
    return success();
  }

  bool touchedRoot() const { return attempt.touchedRoot; }

private:
  LogicalResult skip(const Action &action, const char *obstacle) {
    run.omissions.actionEnds(*attempt.pattern, action, obstacle);
    run.trace.add(run.depth,
                  [&] { return "skipped " + action.name + ": " + obstacle; });
    return success();
  }

  Ids view(Id value, ValueRange real) {
    Types types = run.bound.dialect.kindsOf(real.getTypes());
    run.digest(ArrayRef(types));
    Ids views = addViews(ir, value, types);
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
      bool isCast =
          run.bound.idOf(real.getImpl()) == kNone && handed.size() > 1;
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
      run.model.needsRollback = &kErasesUsedCast;
    Id made = applyEffect(ir, call, attempt.converter).value_or(kNone);
    markSheltered(run.input, ir);
    run.trace.add(run.depth, [&] { return describeCall(ir, call, made); });
    run.digest(call.kind, call.op, ir.ops.size(), ir.values.size(),
               ir.lists.size());
    prepare(call, firstNewBlock);
    // Whatever the call clones is new as well.
    for (size_t op = firstNewOp; op < ir.ops.size(); ++op)
      changedOps.push_back(op);
    if (run.model.needsRollback && !run.settings.allowRollback)
      run.log.abandon(*run.model.needsRollback);
    run.spectator().callBegins(ir, call, made, firstNewOp, firstNewBlock);

    SmallVector<Value> remapped;
    run.log.enter("call", methodOf(call.kind));
    ++run.callCount;
    run.callHasConverter = attempt.converter;
    if (!run.settings.allowRollback)
      announceReplacements(call);
    llvm::SaveAndRestore current(run.call, &call);
    LogicalResult result =
        performer.perform(call, made, firstNewBlock, remapped);
    run.afterCall();
    run.log.enter("pattern");
    if (succeeded(result))
      conclude(call, made, remapped);
    return result;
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

  void conclude(const Call &call, Id made, ArrayRef<Value> remapped) {
    countCall(call.kind, run.depth);
    if (movesOps(call))
      attempt.firstUnplacedOp = ir.ops.size();
    switch (call.kind) {
    case CallKind::Replace:
    case CallKind::Erase:
    case CallKind::EraseResults:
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
    case CallKind::Remap:
      for (auto [value, real] : llvm::zip(call.groups[0], remapped)) {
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
  /// The ops that this pattern has made or changed.
  Ids changedOps;
  llvm::SmallDenseMap<Id, Facts, 2> unmodified;
};
} // namespace

LogicalResult rollfuzz::runPattern(RunState &run, const PatternRecipe &pattern,
                                   size_t actionCount, Operation *op,
                                   ArrayRef<ValueRange> operands,
                                   const TypeConverter *converter,
                                   ConversionPatternRewriter &rewriter) {
  Id root = run.bound.idOf(op);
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
  PatternRun body(run, pattern, root, converter, rewriter);
  body.takeOperands(op, operands);
  for (const Action &action :
       ArrayRef(pattern.actions).take_front(actionCount)) {
    if (failed(body.act(action)))
      return failure();
    if (run.usage == Usage::Misuse)
      return success();
  }
  return success(body.touchedRoot() && actionCount > pattern.actions.size());
}

Ids Folder::operandsToForward(Id id) const {
  const PlainIR &ir = run.model.ir;
  ArrayRef<Id> operands = ir.list(ir.ops[id].operands);
  Ids positions;
  for (TypeKind type : ir.typesOf(idsOf(ir.ops[id].results))) {
    const Id *found = llvm::find_if(
        operands, [&](Id operand) { return ir.values[operand].type == type; });
    if (found == operands.end())
      return {};
    positions.push_back(found - operands.begin());
  }
  return positions;
}

static Call replacement(Id op, ArrayRef<Id> values) {
  Call call{CallKind::Replace, op};
  for (Id value : values)
    call.groups.push_back({value});
  return call;
}

bool Folder::allowsReplacement(Id op, ArrayRef<Id> values) {
  run.scratch = run.model.ir;
  return applyEffect(run.scratch, replacement(op, values), nullptr) &&
         !Scopes(run.scratch).findViolation();
}

/// A folder that returns its op's own result has folded it in place, by MLIR's
/// convention, although nothing changed.
LogicalResult Folder::foldForever(Id op) {
  constexpr int kPatience = 50;
  run.usage = std::max(run.usage, Usage::Tolerated);
  if (++idleFolds < kPatience)
    return success();
  run.log.reportAndStop(
      known::kEndlessFold, Severity::Crash, [&](Finding &finding) {
        finding.summary = "the driver folds " + opName(run.model.ir, op) +
                          " in place for ever";
        finding.details = {"its folder returns the op's own result; rollfuzz "
                           "stopped it after " +
                           std::to_string(kPatience) + " rounds"};
      });
}

LogicalResult Folder::fold(Operation *op,
                           SmallVectorImpl<OpFoldResult> &results) {
  Id id = run.bound.idOf(op);
  Fold kind = run.model.ir.ops[id].traits.fold;
  if (failed(tryFold(op, results)))
    return failure();
  run.spectator().folderSucceeds(run.model.ir, id, kind);
  return success();
}

LogicalResult Folder::tryFold(Operation *op,
                              SmallVectorImpl<OpFoldResult> &results) {
  PlainIR &ir = run.model.ir;
  Id id = run.bound.idOf(op);
  Traits &traits = ir.ops[id].traits;
  Ids ownResults = idsOf(ir.ops[id].results);
  if (traits.fold == Fold::InPlace) {
    run.trace.add(run.depth,
                  [&] { return "fold " + opName(ir, id) + " in place"; });
    traits.state = 0;
    traits.fold = Fold::None;
    ir.ops[id].modified |= kIsModernMlir;
    run.bound.dialect.setTraits(op, traits);
    run.trace.foldedInPlace.push_back(op);
    return success();
  }
  if (ownResults.empty() || llvm::any_of(ownResults, [&](Id result) {
        return ir.values[result].fate != Fate::Live;
      }))
    return failure();
  if (traits.fold != Fold::Operands) {
    Builder builder(op);
    results.assign(ownResults.size(),
                   builder.getI64IntegerAttr(traits.fold == Fold::Constant1));
    if (traits.fold == Fold::Unbuildable)
      results.back() = builder.getUnitAttr();
    return success();
  }
  Ids positions = operandsToForward(id), values;
  for (Id position : positions)
    values.push_back(ir.list(ir.ops[id].operands)[position]);
  if (values == ownResults)
    return foldForever(id);
  if (values.empty() || !allowsReplacement(id, values))
    return failure();
  for (Id position : positions)
    results.push_back(op->getOperand(position));
  return success();
}

void Folder::follow(Operation *op, ArrayRef<Value> results) {
  PlainIR &ir = run.model.ir;
  Id id = run.bound.idOf(op), firstNewOp = ir.ops.size();
  Ids values;
  if (ir.ops[id].kind == OpKind::Cast) {
    // It may fold only because a replacement has taken effect at once.
    if (!run.settings.allowRollback)
      run.log.abandon(kFoldsInputCast);
    // MLIR's own folder chose these, and may have chosen what the model lacks.
    for (Value result : results)
      values.push_back(run.bound.idOf(result.getImpl()));
    if (llvm::is_contained(values, kNone) || !allowsReplacement(id, values))
      run.log.abandon(kCastFoldsPastModel);
    run.model.needsRollback = &kFoldsInputCast;
  } else if (ir.ops[id].traits.fold == Fold::Operands) {
    for (Id position : operandsToForward(id))
      values.push_back(ir.list(ir.ops[id].operands)[position]);
  } else {
    for (auto [result, type] :
         llvm::zip(results, ir.typesOf(idsOf(ir.ops[id].results)))) {
      Call create{CallKind::Create};
      create.spec = {OpKind::Const, {}, {}, {type}};
      create.spec.traits.state = ir.ops[id].traits.fold == Fold::Constant1;
      create.spec.traits.location = ir.ops[id].traits.location;
      create.place = ir.placeOf(id);
      Id constant = *applyEffect(ir, create, nullptr);
      run.bound.bindOp(constant, result.getDefiningOp());
      values.push_back(ir.ops[constant].results.first);
    }
  }
  applyEffect(ir, replacement(id, values), nullptr);
  markSheltered(run.input, ir);
  run.spectator().foldReplaces(ir, id, firstNewOp);
  run.trace.add(run.depth, [&] {
    return "fold " + opName(ir, id) + " to " + valueNames(ir, values);
  });
}
