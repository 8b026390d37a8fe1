#include "src/targets/pass/track/Leftovers.h"

#include "mlir/IR/SymbolTable.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

PoolMark::PoolMark()
    : firstNew(Pool::get().allObjects().size()),
      firstRelease(Pool::get().releases().size()) {}

std::string passes::describeLeftover(Leftover leftover) {
  ObjectKind kind = Pool::get().allObjects()[leftover.serial].kind;
  return std::string(leftover.kind == Leftover::Freed ? "erases-" : "adds-") +
         (kind == ObjectKind::Op      ? "op"
          : kind == ObjectKind::Block ? "block"
                                      : "argument");
}

static Block *blockOf(const PoolObject &object) {
  if (object.kind == ObjectKind::Op)
    return object.as<Operation>()->getBlock();
  return BlockArgument(object.as<detail::BlockArgumentImpl>()).getOwner();
}

/// The op or block in the pool that holds the object. Prebuilt code makes its
/// blocks on the heap, so those are passed over.
static Serial holderOf(const PoolObject &object) {
  const Pool &pool = Pool::get();
  if (object.kind == ObjectKind::Block)
    return pool.serialAt(object.as<Block>()->getParent());
  Block *block = blockOf(object);
  Serial serial = pool.serialAt(block);
  return block && serial == kNoSerial ? pool.serialAt(block->getParent())
                                      : serial;
}

static bool definesSymbol(const PoolObject &object) {
  if (object.kind != ObjectKind::Op)
    return false;
  auto *op = object.as<Operation>();
  Operation *parent = op->getParentOp();
  return parent && parent->hasTrait<OpTrait::SymbolTable>() &&
         op->hasAttr("sym_name");
}

std::vector<Leftover> passes::findLeftovers(PoolMark mark) {
  const Pool &pool = Pool::get();
  const std::vector<PoolObject> &objects = pool.allObjects();
  std::vector<Leftover> found;
  for (Serial freed : ArrayRef(pool.releases()).drop_front(mark.firstRelease))
    if (freed < mark.firstNew)
      found.push_back({Leftover::Freed, freed});
  for (Serial serial = mark.firstNew, end = objects.size(); serial < end;
       ++serial) {
    const PoolObject &object = objects[serial];
    if (!object.live)
      continue;
    Serial holder = holderOf(object);
    if (holder == kNoSerial) {
      if (object.kind == ObjectKind::Block || !blockOf(object))
        found.push_back({Leftover::Leak, serial});
    } else if (holder < mark.firstNew)
      found.push_back(
          {definesSymbol(object) ? Leftover::Symbol : Leftover::Survivor,
           serial});
  }
  return found;
}
