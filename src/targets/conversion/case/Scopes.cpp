#include "src/targets/conversion/case/Scopes.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

/// Bounds the values in a tree of replacements, which also rules out cycles.
static constexpr int kMaxChain = 64;

Scopes::Scopes(const PlainIR &ir)
    : ir(ir), facts(ir.blocks.size()), order(ir.ops.size()) {
  analyzeRegion(/*region=*/0, /*depth=*/0);
}

void Scopes::analyzeRegion(Id region, int depth) {
  Ids blocks = ir.blocksIn(region);
  bool isTooDeep = depth > ir.limits().regionDepth;
  if (blocks.size() > kMaxBlocksInRegion || isTooDeep) {
    tooLarge = {isTooDeep ? ir.limits().tooDeep
                          : "a region has more than the limit of 32 blocks",
                ir.regions[region].op};
    return;
  }
  for (auto [position, block] : llvm::enumerate(blocks)) {
    facts[block].live = true;
    facts[block].self = uint32_t{1} << position;
    int count = 0;
    for (Id op = ir.blocks[block].firstOp; op != kNone; op = ir.ops[op].next) {
      order[op] = count++;
      Span regions = ir.ops[op].regions;
      for (int i = 0; i < regions.size && !ir.ops[op].erased; ++i)
        analyzeRegion(regions.first + i, depth + 1);
    }
  }
  if (!blocks.empty())
    findDominators(blocks);
}

void Scopes::findDominators(llvm::ArrayRef<Id> blocks) {
  // Only the entry is taken to dominate an unreachable block.
  for (Id block : blocks)
    facts[block].dominators = facts[block].self | 1;
  facts[blocks.front()].reachable = true;
  for (bool changed = blocks.size() > 1; std::exchange(changed, false);) {
    for (Id block : blocks) {
      Id terminator = ir.terminatorOf(block);
      if (!facts[block].reachable || terminator == kNone)
        continue;
      for (Id successor : ir.list(ir.ops[terminator].successors)) {
        if (ir.blocks[successor].region != ir.blocks[block].region)
          continue;
        BlockFacts &next = facts[successor];
        uint32_t dominators = facts[block].dominators | next.self;
        if (next.reachable)
          dominators &= next.dominators;
        changed |= !next.reachable || dominators != next.dominators;
        next.reachable = true;
        next.dominators = dominators;
      }
    }
  }
}

Id Scopes::dominatorOf(Id block) const {
  for (Id other : ir.blocksIn(ir.blocks[block].region))
    if ((facts[other].dominators | facts[block].self) ==
            facts[block].dominators &&
        other != block && facts[other].reachable)
      return other;
  return kNone;
}

bool Scopes::dominates(Id value, Place place, bool ordered) const {
  Id op = ir.values[value].op;
  return precedes(op == kNone ? ir.values[value].block : ir.ops[op].block, op,
                  place, ordered);
}

bool Scopes::precedes(Id home, Id op, Place place, bool ordered) const {
  if (home == kNone || !facts[home].live)
    return false;
  Id region = ir.blocks[home].region;
  bool nested = false;
  while (ir.blocks[place.block].region != region) {
    if (place.block == PlainIR::kOuterBlock)
      return false;
    place = ir.placeOf(ir.regions[ir.blocks[place.block].region].op);
    if (isIsolated(ir.ops[place.before].kind))
      return false;
    nested = true;
  }
  if (place.block != home)
    return facts[place.block].dominators & facts[home].self;
  if (op == kNone || place.before == kNone)
    return true;
  if (!ordered && !nested && ir.isGraphRegion(region))
    return true;
  return order[op] < order[place.before];
}

bool Scopes::isAvailable(Id value, Place place, bool ordered, bool viewed,
                         int &budget) const {
  const PlainValue &info = ir.values[value];
  if (--budget < 0)
    return false;
  if (info.fate == Fate::Live || info.fate == Fate::Dropped)
    return dominates(value, place, ordered);
  // A result is not used ahead of its op, wherever its replacement may be. It
  // can outlive an erased region, which a cast of it cannot.
  if (info.op != kNone && info.op != place.before &&
      (facts[ir.ops[info.op].block].live ||
       (viewed && ir.ops[info.op].pinned)) &&
      !dominates(value, place, /*ordered=*/false))
    return false;
  // Nor is an inlined block's argument used ahead of the casts that went along.
  if (Id casts = info.block == kNone ? kNone : ir.blocks[info.block].casts;
      casts != kNone && (facts[ir.ops[casts].block].live || viewed) &&
      (place.before == kNone || ir.ops[place.before].kind != OpKind::Anchor) &&
      !precedes(ir.ops[casts].block, casts, place, ordered))
    return false;
  // A replacement of uses skips those before it, even in a graph region.
  ordered |= info.fate == Fate::UsesReplaced;
  viewed |= info.fate == Fate::View || info.fate == Fate::Piece;
  return llvm::all_of(ir.list(info.targets), [&](Id to) {
    return isAvailable(to, place, ordered, viewed, budget);
  });
}

bool Scopes::isAvailable(Id value, Place place) const {
  int budget = kMaxChain;
  // With rollback off, a replaced value's users may hold a cast of any link.
  return isAvailable(value, place, /*ordered=*/false, /*viewed=*/ir.isImmediate,
                     budget);
}

Ids Scopes::valuesAt(Place place) const {
  Ids result;
  auto offer = [&](Span span) {
    for (Id value = span.first; value < span.first + span.size; ++value)
      if (ir.values[value].fate == Fate::Live &&
          dominates(value, place, /*ordered=*/false))
        result.push_back(value);
  };
  auto offerBlock = [&](Id block) {
    for (Id op = ir.blocks[block].lastOp; op != kNone; op = ir.ops[op].previous)
      offer(ir.ops[op].results);
    offer(ir.blocks[block].arguments);
  };
  for (Id block = place.block; block != PlainIR::kOuterBlock;) {
    Id region = ir.blocks[block].region;
    offerBlock(block);
    for (Id other : ir.blocksIn(region))
      if (other != block)
        offerBlock(other);
    block = ir.ops[ir.regions[region].op].block;
  }
  return result;
}

static bool hasProperShape(const PlainOp &op) {
  if ((op.successors.size > 0) != (op.kind == OpKind::Br))
    return false;
  switch (op.kind) {
  case OpKind::Br:
  case OpKind::Ret:
    return op.results.size == 0 && op.regions.size == 0;
  case OpKind::Const:
    return op.results.size == 1 && op.operands.size + op.regions.size == 0;
  case OpKind::Cast:
    return op.results.size > 0 && op.regions.size == 0;
  case OpKind::Top:
  case OpKind::Func:
    return op.regions.size == 1 && op.operands.size + op.results.size == 0;
  default:
    return op.kind != OpKind::Bridge;
  }
}

const char *Scopes::checkOp(Id id) const {
  const PlainOp &op = ir.ops[id];
  Place place = ir.placeOf(id);
  // Casts of a value sit right after it, and come to use its replacement.
  for (int i = 0; i < op.results.size; ++i)
    if (ir.values[op.results.first + i].targets.size > 0 &&
        !isAvailable(op.results.first + i, place))
      return "a replacement does not dominate the value that it replaces";
  if (op.erased && op.kind != OpKind::Anchor)
    return nullptr;

  if (!hasProperShape(op))
    return "this op cannot have these operands, results, regions or successors";
  if (op.results.size > ir.limits().results ||
      op.operands.size > ir.limits().operands)
    return ir.limits().tooWide;
  if ((op.kind == OpKind::Top) != (op.block == PlainIR::kOuterBlock))
    return "the top-level op, and no other, must be rf.top";
  for (Id operand : ir.list(op.operands))
    if (!isAvailable(operand, place))
      return "an operand does not dominate its use";
  Id region = ir.blocks[op.block].region;
  for (Id successor : ir.list(op.successors))
    if (ir.blocks[successor].region != region ||
        successor == ir.regions[region].firstBlock)
      return "a successor must be a later block of the same region";
  if (isTerminator(op.kind) && ir.terminatorOf(op.block) != id)
    return "a terminator must be last in its block";
  return nullptr;
}

Violation Scopes::checkBlock(Id block) const {
  const PlainBlock &info = ir.blocks[block];
  Id parent = ir.regions[info.region].op;
  Id terminator = ir.terminatorOf(block);
  if (info.previous != kNone || info.next != kNone) {
    if (ir.isGraphRegion(info.region))
      return {"a graph region has one block at most", parent};
    if (terminator == kNone)
      return {"each of several blocks needs a terminator", parent};
  }
  if (info.arguments.size > ir.limits().results)
    return {ir.limits().tooManyArguments, parent};
  if (info.previous == kNone && parent != kNone &&
      ir.ops[parent].kind == OpKind::Func &&
      ir.typesOf(idsOf(info.arguments)) !=
          ir.ops[parent].traits.head.inputs.unpacked())
    return {"a function's arguments must have the types of its signature",
            parent};
  // MLIR reads the control flow off the last op, even if that one is erased.
  if (info.lastOp != terminator &&
      ir.list(ir.ops[info.lastOp].successors) !=
          ir.list(terminator == kNone ? Span() : ir.ops[terminator].successors))
    return {"an erased op hides the block's successors", parent};
  // Casts there are unused and go in the end, unless a graph region uses them
  // or a conversion fails with rollback off.
  if (terminator != kNone && (ir.isImmediate || ir.isGraphRegion(info.region)))
    for (Id op = ir.ops[terminator].next; op != kNone; op = ir.ops[op].next)
      if (ir.ops[op].pinned)
        return {"the driver may have put a cast after the terminator's place",
                terminator};
  for (Id op = info.firstOp; op != kNone; op = ir.ops[op].next)
    if (const char *rule = checkOp(op))
      return {rule, op};
  return {};
}

Violation Scopes::findViolation() const {
  if (tooLarge)
    return tooLarge;
  for (size_t block = 0; block < ir.blocks.size(); ++block)
    if (facts[block].live)
      if (Violation violation = checkBlock(block))
        return violation;
  return {};
}
