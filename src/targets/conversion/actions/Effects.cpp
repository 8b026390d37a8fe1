#include "src/targets/conversion/actions/Effects.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

void rollfuzz::appendLeaves(const PlainIR &ir, Id value, Ids &leaves) {
  if (ir.values[value].targets.size == 0)
    leaves.push_back(value);
  for (Id target : ir.list(ir.values[value].targets))
    appendLeaves(ir, target, leaves);
}

int rollfuzz::chainLength(const PlainIR &ir, Id value) {
  int length = ir.values[value].fate != Fate::Live;
  for (Id target : ir.list(ir.values[value].targets))
    length += chainLength(ir, target);
  return length;
}

static Place startOf(const PlainIR &ir, Id block) {
  return {block, ir.blocks[block].firstOp};
}

/// An op that no pattern sees, which keeps `operands` available at `place`.
static Id addAnchor(PlainIR &ir, Place place, const Ids &operands,
                    const Types &results = {}) {
  Id anchor = ir.addOp({OpKind::Anchor, {}, operands, results}, place);
  ir.ops[anchor].erased = true;
  return anchor;
}

void rollfuzz::expectCasts(PlainIR &ir, Id value,
                           const ConverterRecipe *converter) {
  if (!converter || (ir.values[value].targets.size == 0 &&
                     converter->keeps(ir.values[value].type)))
    return;
  Ids leaves;
  appendLeaves(ir, value, leaves);
  for (Id leaf : leaves) {
    Id block = ir.values[leaf].block;
    if (block == kNone)
      ir.ops[ir.values[leaf].op].pinned = true;
    else if (ir.blocks[block].casts == kNone)
      ir.blocks[block].casts =
          addAnchor(ir, startOf(ir, block), idsOf(ir.blocks[block].arguments));
  }
}

Ids rollfuzz::addViews(PlainIR &ir, Id value, llvm::ArrayRef<TypeKind> types) {
  Span views{static_cast<Id>(ir.values.size()),
             static_cast<int32_t>(types.size())};
  Fate fate = types.size() == 1 ? Fate::View : Fate::Piece;
  for (TypeKind type : types)
    ir.values.push_back({type, fate, kNone, kNone, ir.addList(value)});
  return idsOf(views);
}

std::optional<BlockSignature>
rollfuzz::convertedSignature(const PlainIR &ir, Id block,
                             const ConverterRecipe &converter) {
  BlockSignature signature;
  for (TypeKind type : ir.typesOf(idsOf(ir.blocks[block].arguments))) {
    if (!converter.convert(type))
      return std::nullopt;
    signature.inputs.push_back({*converter.convert(type)});
  }
  return signature;
}

namespace {
class Effects {
public:
  Effects(PlainIR &ir, const ConverterRecipe *converter)
      : ir(ir), converter(converter) {}

  Id apply(const Call &call);
  bool replacedTwice = false;

private:
  void replaceValue(Id value, llvm::ArrayRef<Id> targets, Fate fate) {
    replacedTwice |= ir.values[value].fate != Fate::Live;
    Span list = ir.addList(targets);
    ir.values[value].fate = targets.empty() ? Fate::Dropped : fate;
    ir.values[value].targets = list;
  }

  void replaceOp(Id op, llvm::ArrayRef<Ids> groups) {
    for (auto [index, result] : llvm::enumerate(idsOf(ir.ops[op].results)))
      replaceValue(result, groups.empty() ? Ids() : groups[index],
                   Fate::OpReplaced);
    ir.ops[op].erased = true;
  }

  /// `home` is the block in which the uses of an argument now are.
  void replaceUses(Id value, llvm::ArrayRef<Id> targets, Id home) {
    replaceValue(value, targets, Fate::UsesReplaced);
    if (Id op = ir.values[value].op; op != kNone) {
      ir.ops[op].pinned = true;
      return;
    }
    // The driver looks the replacement up even if nothing uses it.
    Id last = ir.blocks[home].lastOp;
    bool ends = last != kNone && isTerminator(ir.ops[last].kind);
    addAnchor(ir, {home, ends ? last : kNone}, {value});
  }

  void moveOp(Id op, Place place) {
    ir.moveOp(op, place);
    ir.ops[op].moved = true;
  }

  void moveOpsFrom(Id first, Place place) {
    while (first != kNone)
      moveOp(std::exchange(first, ir.ops[first].next), place);
  }

  void moveBlock(Id block, Id region, Id before) {
    ir.moveBlock(block, region, before);
    ir.blocks[block].moved = true;
  }

  void inlineRegion(Id source, Id region, Id before) {
    for (Id block : ir.blocksIn(source))
      moveBlock(block, region, before);
  }

  Id addBlockAfter(Id block, llvm::ArrayRef<TypeKind> types) {
    return ir.addBlock(types, ir.blocks[block].region, ir.blocks[block].next);
  }

  Id convertSignature(Id block, const BlockSignature &signature);
  bool convertByRules(Id block);
  void convertRegion(Id region, const std::optional<BlockSignature> &entry);
  Id createWithRegions(const Call &call);
  Id eraseResults(Id op, int erased);

  PlainIR &ir;
  const ConverterRecipe *converter;
};
} // namespace

Id Effects::convertSignature(Id block, const BlockSignature &signature) {
  Types types;
  for (const BlockSignature::Input &input : signature.inputs)
    types.append(input.types);
  types.append(signature.appended);
  Ids arguments = idsOf(ir.blocks[block].arguments);
  if (types == ir.typesOf(arguments))
    return block;

  Id converted = addBlockAfter(block, types);
  ir.blocks[converted].converted = true;
  moveOpsFrom(ir.blocks[block].firstOp, {converted});
  for (const PlainOp &op : ir.ops)
    std::replace(ir.lists.begin() + op.successors.first,
                 ir.lists.begin() + op.successors.first + op.successors.size,
                 block, converted);
  Id next = ir.blocks[converted].arguments.first;
  for (auto [argument, input] : llvm::zip(arguments, signature.inputs)) {
    Span taken{next, static_cast<int32_t>(input.types.size())};
    next += taken.size;
    Ids targets = input.types.empty() ? input.values : idsOf(taken);
    if (targets.empty()) {
      Id nothing =
          addAnchor(ir, startOf(ir, converted), {}, {ir.values[argument].type});
      targets = idsOf(ir.ops[nothing].results);
      ir.values[targets.front()].fate = Fate::Dropped;
    }
    replaceUses(argument, targets, converted);
  }
  ir.unlinkBlock(block);
  return converted;
}

bool Effects::convertByRules(Id block) {
  std::optional<BlockSignature> signature =
      convertedSignature(ir, block, *converter);
  if (signature)
    convertSignature(block, *signature);
  return signature.has_value();
}

void Effects::convertRegion(Id region,
                            const std::optional<BlockSignature> &entry) {
  Ids blocks = ir.blocksIn(region);
  if (blocks.empty())
    return;
  for (Id block : llvm::drop_begin(blocks))
    if (!convertByRules(block))
      return;
  if (entry)
    convertSignature(blocks.front(), *entry);
  else
    convertByRules(blocks.front());
}

Id Effects::createWithRegions(const Call &call) {
  Id op = ir.addOp(call.spec, call.place);
  for (auto [source, region] :
       llvm::zip(idsOf(ir.ops[call.op].regions), idsOf(ir.ops[op].regions))) {
    if (call.kind == CallKind::CreateWithClonedRegions)
      ir.copyRegion(ir, source, region, kNone);
    else
      inlineRegion(source, region, kNone);
    if (call.converts)
      convertRegion(region, std::nullopt);
  }
  return op;
}

Id Effects::eraseResults(Id op, int erased) {
  Call create{CallKind::CreateWithMovedRegions, op};
  create.place = ir.placeOf(op);
  create.spec = ir.specOf(op);
  // Only attributes are carried over, and the properties are none.
  create.spec.traits.state = 0;
  create.spec.traits.fold = Fold::None;
  llvm::SmallVector<Ids> groups;
  Id next = ir.values.size();
  for (TypeKind type : std::exchange(create.spec.results, {})) {
    bool kept = !(erased >> groups.size() & 1);
    groups.push_back(kept ? Ids{next++} : Ids());
    create.spec.results.append(kept, type);
  }
  Id narrowed = createWithRegions(create);
  replaceOp(op, groups);
  return narrowed;
}

Id Effects::apply(const Call &call) {
  switch (call.kind) {
  case CallKind::Create:
    return ir.addOp(call.spec, call.place);
  case CallKind::CreateWithMovedRegions:
  case CallKind::CreateWithClonedRegions:
    return createWithRegions(call);
  case CallKind::CreateWithBuilderBlock: {
    Id op = ir.addOp(call.spec, call.place);
    ir.addBlock(call.types, ir.ops[op].regions.first);
    return op;
  }
  case CallKind::Clone: {
    // An op that uses its own result is cloned as a user of the original's.
    Id copy = ir.copyOp(ir, call.op, call.place);
    Span operands = ir.addList(ir.list(ir.ops[call.op].operands));
    ir.ops[copy].operands = operands;
    return copy;
  }
  case CallKind::Reinsert:
  case CallKind::MoveBefore:
  case CallKind::MoveAfter:
    moveOp(call.op, call.place);
    break;
  case CallKind::Replace:
  case CallKind::Erase:
    replaceOp(call.op, call.groups);
    break;
  case CallKind::EraseResults:
    return eraseResults(call.op, call.index);
  case CallKind::ReplaceUses:
  case CallKind::ReplaceUsesIf:
    replaceUses(call.value, call.groups[0], ir.values[call.value].block);
    break;
  case CallKind::ReplaceOpUses:
    for (auto [result, group] :
         llvm::zip(idsOf(ir.ops[call.op].results), call.groups))
      replaceUses(result, group, kNone);
    break;
  case CallKind::SetTraits:
    if (!call.cancelled)
      ir.ops[call.op].traits = call.spec.traits;
    break;
  case CallKind::SetOperands:
    if (!call.cancelled)
      ir.ops[call.op].operands = ir.addList(call.spec.operands);
    break;
  case CallKind::SetSuccessor:
    if (!call.cancelled)
      ir.lists[ir.ops[call.op].successors.first + call.index] = call.block;
    break;
  case CallKind::FinalizeModification:
    ir.ops[call.op].modified = true;
    break;
  case CallKind::CreateBlock: {
    Id block = ir.addBlock(call.types, call.toRegion, call.beforeBlock);
    // The driver never hears of an op that a plain builder makes.
    if (call.plainBuilder)
      ir.ops[ir.addOp({OpKind::Ret}, {block})].sheltered = true;
    return block;
  }
  case CallKind::SplitBlock: {
    Id tail = addBlockAfter(call.place.block, {});
    moveOpsFrom(call.place.before, {tail});
    return tail;
  }
  case CallKind::InlineBlock:
    for (auto [argument, value] :
         llvm::zip(idsOf(ir.blocks[call.block].arguments), call.groups[0]))
      replaceUses(argument, value, call.block);
    moveOpsFrom(ir.blocks[call.block].firstOp, call.place);
    ir.unlinkBlock(call.block);
    break;
  case CallKind::EraseBlock:
    ir.unlinkBlock(call.block);
    break;
  case CallKind::MoveBlock:
    moveBlock(call.block, call.toRegion, call.beforeBlock);
    break;
  case CallKind::InlineRegion:
    inlineRegion(call.region, call.toRegion, call.beforeBlock);
    break;
  case CallKind::CloneRegion:
    ir.copyRegion(ir, call.region, call.toRegion, call.beforeBlock);
    break;
  case CallKind::ConvertSignature:
    return convertSignature(call.block, *call.signature);
  case CallKind::ConvertRegionTypes:
    convertRegion(call.region, call.signature);
    break;
  case CallKind::Remap:
    for (Id value : call.groups[0])
      expectCasts(ir, value, converter);
    break;
  case CallKind::LegalizeRegion:
    if (converter && ir.regions[call.region].firstBlock != kNone)
      convertByRules(ir.regions[call.region].firstBlock);
    break;
  case CallKind::StartModification:
  case CallKind::CancelModification:
  case CallKind::LegalizeOp:
    break;
  }
  return kNone;
}

std::optional<Id> rollfuzz::applyEffect(PlainIR &ir, const Call &call,
                                        const ConverterRecipe *converter) {
  size_t oldOps = ir.ops.size(), oldBlocks = ir.blocks.size();
  Effects effects(ir, converter);
  Id made = effects.apply(call);
  for (PlainOp &op : llvm::drop_begin(ir.ops, oldOps))
    op.created = call.kind != CallKind::CreateBlock;
  for (PlainBlock &block : llvm::drop_begin(ir.blocks, oldBlocks))
    block.created = call.kind != CallKind::CreateWithBuilderBlock;
  if (effects.replacedTwice)
    return std::nullopt;
  return made;
}
