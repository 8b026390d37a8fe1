#include "src/driver/track/Extent.h"

#include "mlir/IR/Operation.h"

using namespace mlir;
using namespace rollfuzz;

Extent Extent::whole(ArrayRef<Operation *> roots) {
  Extent extent;
  for (Operation *root : roots)
    extent.ops.emplace_back(root, kAll);
  return extent;
}

/// Asks for the values' entry in the mapping, and for those that it leads to.
static void addChain(Driver driver, const Addresses &key, int hops,
                     std::vector<Entry> &entries) {
  entries.push_back({Table::Mapping, key});
  std::optional<Entry> entry = driver.find(Table::Mapping, key);
  if (!entry || entry->value.empty() || hops == 0)
    return;
  const Pool &pool = Pool::get();
  if (Serial serial = pool.serialAt(entry->value.front()); serial != kNoSerial)
    entries.push_back({Table::Casts, {pool.allObjects()[serial].as<char>()}});
  addChain(driver, entry->value, hops - 1, entries);
}

Extent Extent::around(Operation *op, Driver driver) {
  // Anything that many attempts share must be small, or they cost its square.
  constexpr size_t kMostNested = 256, kMostUsers = 8, kMostValues = 16,
                   kMostHops = 3;
  Extent extent{{{op, kMostNested}},
                {},
                {{Table::IgnoredOps, {op}}, {Table::ReplacedOps, {op}}}};
  auto addIfSmall = [&](Operation *other) {
    if (other &&
        other->getNumOperands() + other->getNumResults() <= kMostValues)
      extent.ops.emplace_back(other, 0);
  };
  auto addBlockIfSmall = [&](Block *block) {
    if (block && block->getNumArguments() <= kMostValues)
      extent.blocks.push_back(block);
  };
  addIfSmall(op->getParentOp());
  addBlockIfSmall(op->getBlock());
  addIfSmall(op->getBlock() ? op->getNextNode() : nullptr);
  for (Value operand : op->getOperands()) {
    if (!operand)
      continue;
    addIfSmall(operand.getDefiningOp());
    addChain(driver, {operand.getImpl()}, kMostHops, extent.entries);
  }
  for (Value result : op->getResults())
    addChain(driver, {result.getImpl()}, kMostHops, extent.entries);
  llvm::for_each(op->getSuccessors(), addBlockIfSmall);
  size_t users = 0;
  for (auto user = op->user_begin();
       user != op->user_end() && users++ < kMostUsers; ++user)
    addIfSmall(*user);
  return extent;
}
