#include "src/targets/conversion/run/Folder.h"

#include "src/targets/conversion/case/Legality.h"
#include "src/targets/conversion/case/Scopes.h"
#include "src/targets/conversion/run/Runner.h"

#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace rollfuzz;

static Ids operandsToForward(const PlainIR &ir, Id op) {
  return findOperandsToForward(ir.typesOf(ir.list(ir.ops[op].operands)),
                               ir.typesOf(idsOf(ir.ops[op].results)));
}

static void addConstants(Operation *op, Fold fold,
                         SmallVectorImpl<OpFoldResult> &results) {
  Builder builder(op);
  results.assign(op->getNumResults(),
                 builder.getI64IntegerAttr(fold == Fold::Constant1));
  if (fold == Fold::Unbuildable)
    results.back() = builder.getUnitAttr();
}

static Call replacement(Id op, ArrayRef<Id> values) {
  Call call{CallKind::Replace, op};
  for (Id value : values)
    call.groups.push_back({value});
  return call;
}

Folder::Folder(Runner &runner) : runner(runner), run(runner.run) {}

bool Folder::allowsReplacement(Id op, ArrayRef<Id> values) {
  PlainIR &scratch = *runner.scratch = run.model;
  Consequences consequences;
  return applyEffect(scratch, replacement(op, values), nullptr, consequences) &&
         !Scopes(scratch).findViolation();
}

/// A folder that returns its op's own result has folded it in place, by MLIR's
/// convention, although nothing changed.
LogicalResult Folder::foldForever(Id op) {
  constexpr int kPatience = 50;
  run.usage = std::max(run.usage, Usage::Tolerated);
  if (++idleFolds == kPatience)
    emit(events::FoldRepeats{op, kPatience});
  return success(idleFolds < kPatience);
}

/// The op is one that `createOrFold` has built, and is not bound yet.
LogicalResult Folder::foldNewOp(Operation *op,
                                SmallVectorImpl<OpFoldResult> &results) {
  PayloadDialect &dialect = run.bound.dialect;
  Traits traits = dialect.traitsOf(op);
  if (traits.fold == Fold::InPlace) {
    dialect.setTraits(op, traits.attributesOnly());
    return success();
  }
  if (traits.fold == Fold::Operands)
    for (Id position :
         findOperandsToForward(dialect.kindsOf(op->getOperandTypes()),
                               dialect.kindsOf(op->getResultTypes())))
      results.push_back(op->getOperand(position));
  else if (op->getNumResults() > 0)
    addConstants(op, traits.fold, results);
  return success(!results.empty());
}

LogicalResult Folder::fold(Operation *op,
                           SmallVectorImpl<OpFoldResult> &results) {
  if (run.call && run.call->kind == CallKind::CreateOrFold)
    return foldNewOp(op, results);
  Id id = run.bound.idOf(op);
  Fold kind = run.model.ops[id].traits.fold;
  if (failed(tryFold(op, results)))
    return failure();
  emit(events::FolderSucceeds{id, kind});
  return success();
}

LogicalResult Folder::tryFold(Operation *op,
                              SmallVectorImpl<OpFoldResult> &results) {
  PlainIR &ir = run.model;
  Id id = run.bound.idOf(op);
  Traits &traits = ir.ops[id].traits;
  Ids ownResults = idsOf(ir.ops[id].results);
  if (traits.fold == Fold::InPlace) {
    traits.state = 0;
    traits.fold = Fold::None;
    ir.ops[id].modified |= kIsModernMlir;
    run.bound.dialect.setTraits(op, traits);
    markSheltered(run.input, ir);
    return success();
  }
  if (ownResults.empty() || llvm::any_of(ownResults, [&](Id result) {
        return ir.values[result].fate != Fate::Live;
      }))
    return failure();
  if (traits.fold != Fold::Operands) {
    addConstants(op, traits.fold, results);
    return success();
  }
  Ids positions = operandsToForward(ir, id), values;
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
  PlainIR &ir = run.model;
  Id id = run.bound.idOf(op), firstNewOp = ir.ops.size();
  Ids values;
  Consequences consequences;
  if (ir.ops[id].kind == OpKind::Cast) {
    // It may fold only because a replacement has taken effect at once.
    runner.steering->needsRollback(kFoldsInputCast);
    // MLIR's own folder chose these, and may have chosen what the model lacks.
    for (Value result : results)
      values.push_back(run.bound.idOf(result.getImpl()));
    if (llvm::is_contained(values, kNone) || !allowsReplacement(id, values))
      run.log.abandon(kCastFoldsPastModel);
  } else if (ir.ops[id].traits.fold == Fold::Operands) {
    for (Id position : operandsToForward(ir, id))
      values.push_back(ir.list(ir.ops[id].operands)[position]);
  } else {
    for (auto [result, type] :
         llvm::zip(results, ir.typesOf(idsOf(ir.ops[id].results)))) {
      Call create{CallKind::Create};
      create.spec = {OpKind::Const, {}, {}, {type}};
      create.spec.traits.state = ir.ops[id].traits.fold == Fold::Constant1;
      create.spec.traits.location = ir.ops[id].traits.location;
      create.place = ir.placeOf(id);
      Id constant = runner.apply(create, nullptr, consequences);
      run.bound.bindOp(constant, result.getDefiningOp());
      values.push_back(ir.ops[constant].results.first);
    }
  }
  Id pastConstants = ir.ops.size();
  runner.apply(replacement(id, values), nullptr, consequences);
  emit(events::FoldReplaces{
      id, {firstNewOp, pastConstants - firstNewOp}, values});
}
