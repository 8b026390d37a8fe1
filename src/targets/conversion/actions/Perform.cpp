#include "src/targets/conversion/actions/Perform.h"

#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;
using namespace rollfuzz;

#if LLVM_VERSION_MAJOR >= 22

static void replaceMultiple(Performer &with, const Call &call) {
  SmallVector<SmallVector<Value>> groups;
  for (const Ids &group : call.groups)
    groups.push_back(with.bound.valuesOf(group));
  with.rewriter.replaceOpWithMultiple(with.bound.op(call.op),
                                      std::move(groups));
}

static void replaceUses(Performer &with, Value from, ArrayRef<Value> to) {
  if (to.size() == 1)
    with.rewriter.replaceAllUsesWith(from, to.front());
  else
    with.rewriter.replaceAllUsesWith(from, ValueRange(to));
}

static void substitute(TypeConverter::SignatureConversion &conversion,
                       unsigned input, ArrayRef<Value> values) {
  conversion.remapInput(input, values);
}

/// Runs the helper's pattern as a part of the one that is running.
static LogicalResult convertFunction(Performer &with, const Call &call,
                                     Id firstNewBlock) {
  constexpr unsigned kBenefit = 7;
  Operation *op = with.bound.op(call.op);
  RewritePatternSet set(op->getContext());
  if (call.index == 0)
    populateFunctionOpInterfaceTypeConversionPattern(
        op->getName().getStringRef(), set, *with.converter, kBenefit);
  else
    populateAnyFunctionOpInterfaceTypeConversionPattern(set, *with.converter,
                                                        kBenefit);
  for (const auto &pattern : set.getNativePatterns()) {
    if (pattern->getBenefit() != kBenefit ||
        pattern->getContext() != op->getContext() ||
        pattern->getRootKind().value_or(op->getName()) != op->getName() ||
        failed(pattern->matchAndRewrite(op, with.rewriter)))
      continue;
    with.bound.bindNewBlocks(with.bound.model.ops[call.op].regions.first,
                             firstNewBlock, /*contents=*/false);
    return success();
  }
  return failure();
}

/// Whether a helper copies the properties that are no attributes is not
/// documented, so the pattern clears them on its new op.
static void bindCopy(Bindings &bound, Id made, Operation *op) {
  bound.dialect.setTraits(op, bound.dialect.traitsOf(op).attributesOnly());
  bound.bindOp(made, op);
}

static LogicalResult convertResults(Performer &with, const Call &call,
                                    Id made) {
  FailureOr<Operation *> op = convertOpResultTypes(
      with.bound.op(call.op), with.bound.valuesOf(call.spec.operands),
      *with.converter, with.rewriter);
  if (succeeded(op) && made != kNone)
    bindCopy(with.bound, made, *op);
  return op;
}

static void replaceChosenUses(Performer &with, const Call &call) {
  const Bindings &bound = with.bound;
  auto isChosen = [&](OpOperand &use) {
    Id user = call.users.front();
    return use.getOwner() == bound.op(user) &&
           bound.model.list(
               bound.model.ops[user].operands)[use.getOperandNumber()] ==
               call.index;
  };
  SmallVector<Value> to = bound.valuesOf(call.groups[0]);
  with.rewriter.replaceUsesWithIf(bound.value(call.value), to, isChosen);
}

static LogicalResult performModern(Performer &with, const Call &call, Id made,
                                   Id firstNewBlock) {
  Bindings &bound = with.bound;
  if (call.kind == CallKind::ConvertFunction)
    return convertFunction(with, call, firstNewBlock);
  if (call.kind == CallKind::ConvertResults)
    return convertResults(with, call, made);
  if (call.kind == CallKind::ReplaceChosenUses) {
    replaceChosenUses(with, call);
    return success();
  }
  if (call.kind == CallKind::LegalizeOp)
    return with.rewriter.legalize(bound.op(call.op));
  if (call.kind == CallKind::LegalizeRegion)
    return with.rewriter.legalize(&bound.region(call.region));
  Operation *op = bound.op(call.op);
  BitVector erased(op->getNumResults());
  for (unsigned index = 0; index < erased.size(); ++index)
    erased[index] = erasesResult(call.index, index);
  bindCopy(bound, made, with.rewriter.eraseOpResults(op, erased));
  return success();
}

#else

// The action table keeps the newer calls from being planned.
static void replaceMultiple(Performer &, const Call &) { abort(); }
static LogicalResult performModern(Performer &, const Call &, Id, Id) {
  abort();
}

static void replaceUses(Performer &with, Value from, ArrayRef<Value> to) {
  with.rewriter.replaceUsesOfBlockArgument(cast<BlockArgument>(from),
                                           to.front());
}

static void substitute(TypeConverter::SignatureConversion &conversion,
                       unsigned input, ArrayRef<Value> values) {
  conversion.remapInput(input, values.front());
}

#endif

static void moveTo(Performer &with, Place place) {
  with.rewriter.setInsertionPoint(with.bound.block(place.block),
                                  with.bound.iterator(place));
}

static SmallVector<Location> locationsFor(Performer &with, const Call &call) {
  return SmallVector<Location>(call.types.size(),
                               with.rewriter.getUnknownLoc());
}

static void fillRegion(Performer &with, const Call &call, unsigned index,
                       Region &region) {
  if (call.kind == CallKind::Create)
    return;
  if (call.kind == CallKind::CreateWithBuilderBlock) {
    region.emplaceBlock().addArguments(with.bound.dialect.typesOf(call.types),
                                       locationsFor(with, call));
    return;
  }
  Region &source = with.bound.op(call.op)->getRegion(index);
  if (call.kind == CallKind::CreateWithMovedRegions)
    with.rewriter.inlineRegionBefore(source, region, region.end());
  else if (!source.empty())
    with.rewriter.cloneRegionBefore(source, region, region.end());
  // The plan has made sure that this succeeds.
  if (call.converts)
    (void)with.rewriter.convertRegionTypes(&region, *with.converter);
}

static void create(Performer &with, const Call &call, Id made,
                   Id firstNewBlock) {
  Bindings &bound = with.bound;
  OperationState state = bound.dialect.stateFor(bound.model.specOf(made));
  state.addOperands(bound.valuesOf(call.spec.operands));
  for (Id successor : call.spec.successors)
    state.addSuccessors(bound.block(successor));
  for (int index = 0; index < call.spec.regionCount; ++index)
    fillRegion(with, call, index, *state.addRegion());
  moveTo(with, call.place);
  bound.bindOp(made, with.rewriter.create(state));
  for (Id region : idsOf(bound.model.ops[made].regions))
    bound.bindNewBlocks(region, firstNewBlock,
                        call.kind == CallKind::CreateWithClonedRegions);
}

static void createOrFold(Performer &with, const Call &call, Id made,
                         SmallVectorImpl<Value> &results) {
  Bindings &bound = with.bound;
  moveTo(with, call.place);
  bound.dialect.createOrFold(with.rewriter, call.spec,
                             bound.valuesOf(call.spec.operands), results);
  // What it has made lies just before the insertion point.
  Block::iterator next = with.rewriter.getInsertionPoint();
  size_t count = made != kNone                             ? 1
                 : call.spec.traits.fold == Fold::Operands ? 0
                                                           : results.size();
  for (size_t back = 1; back <= count; ++back)
    bound.bindOp(bound.model.ops.size() - back, &*--next);
}

static void createBlock(Performer &with, const Call &call, Id made) {
  Bindings &bound = with.bound;
  Region &region = bound.region(call.toRegion);
  Region::iterator before = bound.iterator(call.toRegion, call.beforeBlock);
  Region *owned = call.kind == CallKind::InlineOwnedRegion
                      ? &bound.addOwnedRegion()
                      : nullptr;
  SmallVector<Type> types(bound.dialect.typesOf(call.types));
  OpBuilder plain(with.rewriter.getContext());
  Block *block =
      owned ? plain.createBlock(owned, {}, types, locationsFor(with, call))
            : with.rewriter.createBlock(&region, before, types,
                                        locationsFor(with, call));
  bound.bindBlock(made, block);
  plain.setInsertionPointToEnd(block);
  if (Id op = bound.model.blocks[made].firstOp; op != kNone)
    bound.bindOp(op,
                 plain.create(bound.dialect.stateFor(bound.model.specOf(op))));
  if (owned)
    with.rewriter.inlineRegionBefore(*owned, region, before);
}

static void replace(Performer &with, const Call &call) {
  SmallVector<Value> values;
  for (const Ids &group : call.groups) {
    if (group.size() > 1)
      return replaceMultiple(with, call);
    values.push_back(group.empty() ? Value() : with.bound.value(group.front()));
  }
  Operation *source = values.empty() || !values.front()
                          ? nullptr
                          : values.front().getDefiningOp();
  if (source && llvm::equal(source->getResults(), values))
    with.rewriter.replaceOp(with.bound.op(call.op), source);
  else
    with.rewriter.replaceOp(with.bound.op(call.op), values);
}

static TypeConverter::SignatureConversion
conversionFor(Performer &with, const BlockSignature &signature) {
  const PayloadDialect &dialect = with.bound.dialect;
  TypeConverter::SignatureConversion conversion(signature.inputs.size());
  for (auto [index, input] : llvm::enumerate(signature.inputs)) {
    if (!input.types.empty())
      conversion.addInputs(index, dialect.typesOf(input.types));
    else if (!input.values.empty())
      substitute(conversion, index, with.bound.valuesOf(input.values));
  }
  if (!signature.appended.empty())
    conversion.addInputs(dialect.typesOf(signature.appended));
  return conversion;
}

static FailureOr<Block *> convertRegion(Performer &with, const Call &call) {
  std::optional<TypeConverter::SignatureConversion> entry;
  if (call.signature)
    entry = conversionFor(with, *call.signature);
  return with.rewriter.convertRegionTypes(&with.bound.region(call.region),
                                          *with.converter,
                                          entry ? &*entry : nullptr);
}

static void inlineBlock(Performer &with, const Call &call) {
  Bindings &bound = with.bound;
  SmallVector<Value> values = bound.valuesOf(call.groups[0]);
  if (call.place.before == kNone)
    with.rewriter.mergeBlocks(bound.block(call.block),
                              bound.block(call.place.block), values);
  else
    with.rewriter.inlineBlockBefore(bound.block(call.block),
                                    bound.op(call.place.before), values);
}

static LogicalResult remap(Performer &with, const Call &call,
                           SmallVectorImpl<Value> &remapped) {
  SmallVector<Value> values = with.bound.valuesOf(call.groups[0]);
  if (values.size() != 1)
    return with.rewriter.getRemappedValues(values, remapped);
  remapped.push_back(with.rewriter.getRemappedValue(values.front()));
  return success(remapped.front() != nullptr);
}

LogicalResult Performer::perform(const Call &call, Id made, Id firstNewBlock,
                                 Answer &answer) {
  Operation *op = call.op == kNone ? nullptr : bound.op(call.op);
  Block *block = call.block == kNone ? nullptr : bound.block(call.block);
  auto destination = [&] {
    return bound.iterator(call.toRegion, call.beforeBlock);
  };
  switch (call.kind) {
  case CallKind::Create:
  case CallKind::CreateWithMovedRegions:
  case CallKind::CreateWithClonedRegions:
  case CallKind::CreateWithBuilderBlock:
    create(*this, call, made, firstNewBlock);
    break;
  case CallKind::CreateOrFold:
    createOrFold(*this, call, made, answer.values);
    break;
  case CallKind::Reinsert:
    op->remove();
    moveTo(*this, call.place);
    rewriter.insert(op);
    break;
  case CallKind::ReinsertInPlace:
    rewriter.setInsertionPointAfter(op);
    op->remove();
    rewriter.insert(op);
    break;
  case CallKind::Clone:
    moveTo(*this, call.place);
    bound.bindTree(made, rewriter.clone(*op));
    break;
  case CallKind::MoveBefore:
    rewriter.moveOpBefore(op, bound.op(call.place.before));
    break;
  case CallKind::MoveAfter:
    rewriter.moveOpAfter(op, bound.op(call.after));
    break;
  case CallKind::Replace:
    replace(*this, call);
    break;
  case CallKind::Erase:
    rewriter.eraseOp(op);
    break;
  case CallKind::ReplaceUses:
    replaceUses(*this, bound.value(call.value), bound.valuesOf(call.groups[0]));
    break;
  case CallKind::ReplaceUsesIf:
    rewriter.replaceUsesWithIf(bound.value(call.value),
                               bound.value(call.groups[0].front()),
                               [](OpOperand &) { return true; });
    break;
  case CallKind::ReplaceOpUses: {
    SmallVector<Value> values;
    for (const Ids &group : call.groups)
      values.push_back(bound.value(group.front()));
    rewriter.replaceAllOpUsesWith(op, values);
    break;
  }
  case CallKind::StartModification:
    rewriter.startOpModification(op);
    break;
  case CallKind::SetTraits:
    bound.dialect.setTraits(op, call.spec.traits);
    break;
  case CallKind::SetOperands:
    op->setOperands(bound.valuesOf(call.spec.operands));
    break;
  case CallKind::SetSuccessor:
    op->setSuccessor(block, call.index);
    break;
  case CallKind::FinalizeModification:
    rewriter.finalizeOpModification(op);
    break;
  case CallKind::CancelModification:
    rewriter.cancelOpModification(op);
    break;
  case CallKind::CreateBlock:
  case CallKind::InlineOwnedRegion:
    createBlock(*this, call, made);
    break;
  case CallKind::SplitBlock:
    bound.bindBlock(made, rewriter.splitBlock(bound.block(call.place.block),
                                              bound.iterator(call.place)));
    break;
  case CallKind::InlineBlock:
    inlineBlock(*this, call);
    break;
  case CallKind::EraseBlock:
    rewriter.eraseBlock(block);
    break;
  case CallKind::MoveBlock:
    if (call.beforeBlock == kNone)
      rewriter.moveBlockBefore(block, &bound.region(call.toRegion),
                               destination());
    else
      rewriter.moveBlockBefore(block, bound.block(call.beforeBlock));
    break;
  case CallKind::InlineRegion:
    rewriter.inlineRegionBefore(bound.region(call.region),
                                bound.region(call.toRegion), destination());
    break;
  case CallKind::TakeBody:
    bound.region(call.toRegion).takeBody(bound.region(call.region));
    break;
  case CallKind::CloneRegion:
    rewriter.cloneRegionBefore(bound.region(call.region),
                               bound.region(call.toRegion), destination());
    bound.bindNewBlocks(call.toRegion, firstNewBlock, /*contents=*/true);
    break;
  case CallKind::ConvertSignature: {
    auto conversion = conversionFor(*this, *call.signature);
    answer.block =
        rewriter.applySignatureConversion(block, conversion, converter);
    if (answer.block != block && made != kNone)
      bound.bindBlock(made, answer.block);
    break;
  }
  case CallKind::ConvertRegionTypes: {
    FailureOr<Block *> result = convertRegion(*this, call);
    answer.block = result.value_or(nullptr);
    bound.bindNewBlocks(call.region, firstNewBlock, /*contents=*/false);
    return result;
  }
  case CallKind::Remap:
    return remap(*this, call, answer.values);
  case CallKind::ConvertResults:
    moveTo(*this, call.place);
    [[fallthrough]];
  case CallKind::ConvertFunction:
  case CallKind::ReplaceChosenUses:
  case CallKind::EraseResults:
  case CallKind::LegalizeOp:
  case CallKind::LegalizeRegion:
    return performModern(*this, call, made, firstNewBlock);
  }
  return success();
}
