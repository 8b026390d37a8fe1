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

/// An anchor for casts that the driver may put at the start of a block.
static Id anchorCasts(PlainIR &ir, Id block, const Ids &operands,
                      const Types &results = {}) {
  Id anchor = addAnchor(ir, startOf(ir, block), operands, results);
  ir.ops[anchor].pinned = true;
  return anchor;
}

/// A plan that is yet to be refused may have made a cycle, hence the budget.
static void pinLeaves(PlainIR &ir, Id value, int &budget) {
  if (--budget < 0)
    return;
  Span targets = ir.values[value].targets;
  for (int i = 0; i < targets.size; ++i)
    pinLeaves(ir, ir.lists[targets.first + i], budget);
  if (targets.size > 0)
    return;
  Id block = ir.values[value].block;
  if (block == kNone)
    ir.ops[ir.values[value].op].pinned = true;
  else if (ir.blocks[block].casts == kNone)
    ir.blocks[block].casts =
        anchorCasts(ir, block, idsOf(ir.blocks[block].arguments));
}

static void pinLeaves(PlainIR &ir, Id value) {
  int budget = 256;
  pinLeaves(ir, value, budget);
}

/// Whether the value, or what has replaced it, has the types that are wanted.
static bool needsNoCast(const PlainIR &ir, Id value,
                        const ConverterRecipe &converter) {
  const PlainValue &info = ir.values[value];
  llvm::ArrayRef<Id> targets = ir.list(info.targets);
  if (targets.empty())
    return converter.keeps(info);
  return info.fate == Fate::OpReplaced &&
         converter.convert(info) == ir.typesOf(targets) &&
         llvm::all_of(targets, [&](Id target) {
           return ir.values[target].fate == Fate::Live &&
                  ir.values[target].op != kNone;
         });
}

void rollfuzz::expectCasts(PlainIR &ir, Id value,
                           const ConverterRecipe *converter) {
  if (converter && !needsNoCast(ir, value, *converter))
    pinLeaves(ir, value);
}

Ids rollfuzz::addViews(PlainIR &ir, Id value,
                       llvm::ArrayRef<PlainValue> handed) {
  Span views{static_cast<Id>(ir.values.size()),
             static_cast<int32_t>(handed.size())};
  Fate fate = handed.size() == 1 ? Fate::View : Fate::Piece;
  for (const PlainValue &like : handed)
    ir.values.push_back(
        {like.type, fate, like.isOdd, kNone, kNone, ir.addList(value)});
  return idsOf(views);
}

Ids rollfuzz::findOperandsToForward(llvm::ArrayRef<TypeKind> operands,
                                    llvm::ArrayRef<TypeKind> results) {
  Ids positions;
  for (TypeKind type : results) {
    const TypeKind *found = llvm::find(operands, type);
    if (found == operands.end())
      return {};
    positions.push_back(found - operands.begin());
  }
  return positions;
}

std::optional<BlockSignature>
rollfuzz::convertedSignature(const PlainIR &ir, Id block,
                             const ConverterRecipe &converter) {
  BlockSignature signature;
  for (Id argument : idsOf(ir.blocks[block].arguments)) {
    std::optional<Types> types = converter.convert(ir.values[argument]);
    if (!types)
      return std::nullopt;
    signature.inputs.push_back({*types});
  }
  return signature;
}

namespace {
class Effects {
public:
  Effects(PlainIR &ir, const ConverterRecipe *converter,
          Consequences &consequences)
      : ir(ir), converter(converter), consequences(consequences) {}

  Id apply(const Call &call);
  bool replacedTwice = false;

private:
  void replaceValue(Id value, llvm::ArrayRef<Id> targets, Fate fate) {
    replacedTwice |= ir.values[value].fate != Fate::Live;
    Span list = ir.addList(targets);
    ir.values[value].fate = targets.empty() ? Fate::Dropped : fate;
    ir.values[value].targets = list;
    consequences.replaced.push_back(value);
    // With rollback off, the cast back to the old type is built at once.
    if (ir.isImmediate &&
        (targets.size() != 1 ||
         ir.values[targets.front()].type != ir.values[value].type))
      for (Id target : Ids(targets))
        pinLeaves(ir, target);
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

  /// The op's one operand goes on being `argument` once that is replaced.
  void keepUse(Id op, Id argument) {
    PlainValue kept = ir.values[argument];
    kept.original = argument;
    ir.lists[ir.ops[op].operands.first] = ir.values.size();
    ir.values.push_back(kept);
    ir.ops[op].wraps = ir.ops[op].pinned = true;
  }

  void moveOp(Id op, Place place, bool wasRemoved = false) {
    // With rollback off, an erased op is left only in the model.
    if (!ir.isImmediate || !ir.ops[op].erased) {
      ir.ops[op].moved = true;
      if (ir.ops[op].movedFrom == kNone && !wasRemoved)
        ir.ops[op].movedFrom = ir.ops[op].block;
    }
    ir.moveOp(op, place);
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
  Id createOrFold(OpSpec spec, Place place);
  void convertFunction(Id op);
  void replaceChosenUses(const Call &call);

  PlainIR &ir;
  const ConverterRecipe *converter;
  Consequences &consequences;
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
    for (Id piece : idsOf(taken))
      ir.values[piece].location = ir.values[argument].location;
    Ids targets = input.types.empty() ? input.values : idsOf(taken);
    if (targets.empty()) {
      Id nothing = anchorCasts(ir, converted, {}, {ir.values[argument].type});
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
  consequences.fails |= !signature;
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
  create.spec.traits = create.spec.traits.attributesOnly();
  llvm::SmallVector<Ids> groups;
  Id next = ir.values.size();
  for (TypeKind type : std::exchange(create.spec.results, {})) {
    bool kept = !erasesResult(erased, groups.size());
    groups.push_back(kept ? Ids{next++} : Ids());
    create.spec.results.append(kept, type);
  }
  Id narrowed = createWithRegions(create);
  replaceOp(op, groups);
  return narrowed;
}

Id Effects::createOrFold(OpSpec spec, Place place) {
  Ids &results = consequences.results;
  Fold fold = spec.traits.fold;
  if (fold == Fold::InPlace) {
    spec.traits = spec.traits.attributesOnly();
  } else if (fold == Fold::Operands) {
    for (Id position :
         findOperandsToForward(ir.typesOf(spec.operands), spec.results))
      results.push_back(spec.operands[position]);
  } else if (fold == Fold::Constant0 || fold == Fold::Constant1) {
    Traits traits{fold == Fold::Constant1, Fold::None, 0, spec.traits.location};
    for (TypeKind type : spec.results)
      results.push_back(
          ir.ops[ir.addOp({OpKind::Const, traits, {}, {type}}, place)]
              .results.first);
  }
  if (!results.empty())
    return kNone;
  Id op = ir.addOp(spec, place);
  results = idsOf(ir.ops[op].results);
  return op;
}

/// A signature has only types, so no rule for values has a say.
void Effects::convertFunction(Id op) {
  FunctionHead head = ir.ops[op].traits.head;
  std::optional<Types> inputs = converter->convertAll(head.inputs.unpacked()),
                       outputs = converter->convertAll(head.outputs.unpacked());
  consequences.fails = !inputs || !outputs;
  if (consequences.fails)
    return;
  FunctionHead converted{PackedTypes(*inputs), PackedTypes(*outputs)};
  BlockSignature signature;
  size_t next = 0;
  for (auto [index, type] : llvm::enumerate(head.inputs.unpacked())) {
    Types types = *converter->convert(type);
    signature.inputs.push_back({types});
    converted.marks |= (head.isMarked(index) && !types.empty()) << next;
    if (head.isMarked(index) && types.size() > 1)
      consequences.openMarks |= ((1 << types.size()) - 2) << next;
    next += types.size();
  }
  // With the same types the block stays, and each argument with it.
  if (converted.inputs == head.inputs)
    converted.marks = head.marks;
  if (Id entry = ir.regions[ir.ops[op].regions.first].firstBlock;
      entry != kNone)
    convertSignature(entry, signature);
  ir.ops[op].traits.head = converted;
  ir.ops[op].modified = true;
}

void Effects::replaceChosenUses(const Call &call) {
  PlainValue standIn{ir.values[call.value].type};
  standIn.location = ir.locationOf(call.value);
  ir.values.push_back(standIn);
  replaceValue(call.index, call.groups[0], Fate::UsesReplaced);
  for (Id user : call.users)
    for (Id slot : idsOf(ir.ops[user].operands))
      if (ir.lists[slot] == call.value)
        ir.lists[slot] = call.index;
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
  case CallKind::CreateOrFold:
    return createOrFold(call.spec, call.place);
  case CallKind::ConvertResults:
    consequences.fails = call.declines;
    return call.declines ? kNone : ir.addOp(call.spec, call.place);
  case CallKind::ConvertFunction:
    convertFunction(call.op);
    break;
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
    moveOp(call.op, call.place, call.kind == CallKind::Reinsert);
    break;
  case CallKind::Replace:
  case CallKind::Erase:
    replaceOp(call.op, call.groups);
    break;
  case CallKind::EraseResults:
    return eraseResults(call.op, call.index);
  case CallKind::ReplaceUses:
  case CallKind::ReplaceUsesIf:
    for (Id wrapper : call.users)
      keepUse(wrapper, call.value);
    replaceUses(call.value, call.groups[0], ir.values[call.value].block);
    break;
  case CallKind::ReplaceChosenUses:
    replaceChosenUses(call);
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
  case CallKind::CreateBlock:
  case CallKind::InlineOwnedRegion: {
    Id block = ir.addBlock(call.types, call.toRegion, call.beforeBlock);
    ir.blocks[block].moved = call.kind == CallKind::InlineOwnedRegion;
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
  case CallKind::TakeBody:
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
    for (Id value : call.groups[0]) {
      expectCasts(ir, value, converter);
      consequences.fails |= converter && !converter->convert(ir.values[value]);
    }
    break;
  case CallKind::LegalizeRegion:
    if (converter && ir.regions[call.region].firstBlock != kNone)
      convertByRules(ir.regions[call.region].firstBlock);
    break;
  case CallKind::ReinsertInPlace:
  case CallKind::StartModification:
  case CallKind::CancelModification:
  case CallKind::LegalizeOp:
    break;
  }
  return kNone;
}

std::optional<Id> rollfuzz::applyEffect(PlainIR &ir, const Call &call,
                                        const ConverterRecipe *converter,
                                        Consequences &consequences) {
  size_t oldOps = ir.ops.size(), oldBlocks = ir.blocks.size();
  Effects effects(ir, converter, consequences);
  Id made = effects.apply(call);
  for (PlainOp &op : llvm::drop_begin(ir.ops, oldOps))
    op.created = !call.plainBuilder;
  for (PlainBlock &block : llvm::drop_begin(ir.blocks, oldBlocks))
    block.created = call.kind != CallKind::CreateWithBuilderBlock &&
                    call.kind != CallKind::InlineOwnedRegion;
  if (effects.replacedTwice)
    return std::nullopt;
  return made;
}
