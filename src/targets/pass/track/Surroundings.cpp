#include "src/targets/pass/track/Surroundings.h"

#include "src/targets/pass/track/Inspector.h"

#include "mlir/IR/Operation.h"

#include <sanitizer/asan_interface.h>

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

void Announced::clear() {
  for (Set *set : {&modified, &placed, &erased, &reshaped})
    set->clear();
}

/// Prebuilt code makes its blocks on the heap, where only ASan knows.
static bool isGone(Block *block) {
  return Pool::get().isFreed(block) || __asan_address_is_poisoned(block);
}

static void captureArguments(Block *block, Facts &facts) {
  for (BlockArgument argument : block->getArguments())
    facts.push_back({Aspect::Type, argument.getArgNumber(), block,
                     argument.getType().getAsOpaquePointer()});
}

static Operation *previousOf(Operation *op) {
  return op->getBlock() ? op->getPrevNode() : nullptr;
}

void Surroundings::hold(Operation *op) {
  size_t first = facts.size();
  captureOp(op, facts);
  ops.push_back(
      {op, OpLabel(op), op->getBlock(), previousOf(op), first, facts.size()});
}

void Surroundings::hold(Block *block) {
  size_t first = facts.size();
  captureArguments(block, facts);
  blocks.push_back({block, first, facts.size()});
}

void Surroundings::holdTree(Operation *op, size_t &left) {
  hold(op);
  for (Region &region : op->getRegions()) {
    for (Block &block : region) {
      if (left == 0)
        return;
      hold(&block);
      for (auto inner = block.begin(); inner != block.end() && left > 0;
           ++inner)
        holdTree(&*inner, --left);
    }
  }
}

void Surroundings::holdNeighbours(Operation *op) {
  // Anything that many attempts share must be small, or they cost its square.
  constexpr size_t kMostUsers = 4, kMostValues = 16;
  auto holdOp = [&](Operation *other) {
    if (other &&
        other->getNumOperands() + other->getNumResults() <= kMostValues)
      hold(other);
  };
  auto holdBlock = [&](Block *block) {
    if (block && !isGone(block) && block->getNumArguments() <= kMostValues)
      hold(block);
  };
  holdOp(op->getParentOp());
  holdBlock(op->getBlock());
  for (Value operand : op->getOperands().take_front(kMostValues))
    if (operand && !Pool::get().isFreed(operand.getImpl()))
      holdOp(operand.getDefiningOp());
  llvm::for_each(op->getSuccessors(), holdBlock);
  size_t users = 0;
  for (auto user = op->user_begin();
       user != op->user_end() && users++ < kMostUsers; ++user)
    holdOp(*user);
}

void Surroundings::capture(Operation *op, Reach reach) {
  constexpr size_t kMostNested = 32;
  ops.clear();
  blocks.clear();
  facts.clear();
  size_t left = reach == Reach::Everything ? SIZE_MAX
                : reach == Reach::Near     ? kMostNested
                                           : 0;
  while (reach == Reach::Everything && op->getParentOp())
    op = op->getParentOp();
  holdTree(op, left);
  if (reach == Reach::Near)
    holdNeighbours(op);
}

const OpLabel *Surroundings::labelOf(Address op) const {
  auto found =
      llvm::find_if(ops, [&](const HeldOp &held) { return held.op == op; });
  return found == ops.end() ? nullptr : &found->label;
}

std::optional<Alteration> Surroundings::compare(size_t first, size_t pastLast,
                                                const Journal &journal) {
  ArrayRef<Fact> held = ArrayRef(facts).slice(first, pastLast - first);
  if (held == ArrayRef(now))
    return std::nullopt;
  before = held.vec();
  Change change = *findChange(before, now);
  return Alteration{std::string("changes-") +
                        nameIn(kAspectNames, change.fact().aspect),
                    change.describe(journal), deedBehind(change)};
}

static bool isInsideModified(Operation *op, const Announced &excused) {
  for (; op && !excused.modified.empty(); op = op->getParentOp())
    if (excused.modified.contains(op))
      return true;
  return false;
}

std::optional<Alteration> Surroundings::findAlteration(const Announced &excused,
                                                       Serial firstNew,
                                                       const Journal &journal) {
  const Pool &pool = Pool::get();
  auto hasMoved = [&](const HeldOp &held) {
    if (held.op->getBlock() != held.block)
      return !excused.erased.contains(held.block);
    Operation *previous = previousOf(held.op);
    if (previous == held.previous || pool.isFreed(held.previous) ||
        excused.placed.contains(held.previous))
      return false;
    while (previous && previous != held.previous &&
           (pool.serialAt(previous) >= firstNew ||
            excused.placed.contains(previous)))
      previous = previousOf(previous);
    // The ops of a block that is inlined come in one piece, and untold.
    return previous != held.previous &&
           llvm::none_of(excused.erased, [&](Address erased) {
             Serial serial = pool.serialAt(erased);
             return serial == kNoSerial ||
                    pool.allObjects()[serial].kind == ObjectKind::Block;
           });
  };
  for (const HeldOp &held : ops) {
    if (pool.isFreed(held.op))
      continue;
    now.clear();
    captureOp(held.op, now);
    // A block that is converted hands its predecessors on, untold.
    for (auto [was, is] :
         llvm::zip(ArrayRef(facts).drop_front(held.firstFact), now))
      if (was.aspect == Aspect::Successor && excused.erased.contains(was.value))
        is = was;
    if (ArrayRef(facts).slice(held.firstFact,
                              held.pastLastFact - held.firstFact) !=
            ArrayRef(now) &&
        !isInsideModified(held.op, excused))
      return compare(held.firstFact, held.pastLastFact, journal);
    if (!excused.placed.contains(held.op) && hasMoved(held) &&
        !isInsideModified(held.op, excused))
      return Alteration{"changes-op-order",
                        {held.label.str() + " was moved, or the op before it"}};
  }
  for (const HeldBlock &held : blocks) {
    if (excused.erased.contains(held.block) || isGone(held.block))
      continue;
    Operation *owner = held.block->getParentOp();
    if (excused.reshaped.contains(owner) || pool.serialAt(owner) >= firstNew ||
        isInsideModified(owner, excused))
      continue;
    now.clear();
    captureArguments(held.block, now);
    if (auto altered = compare(held.firstFact, held.pastLastFact, journal))
      return altered;
  }
  return std::nullopt;
}
