// Built with -fno-access-control.

#include "src/targets/conversion/run/Wreckage.h"

#include "src/alloc/Pool.h"

#include "mlir/IR/Operation.h"

using namespace mlir;

void rollfuzz::releaseWreckage(ArrayRef<Operation *> ops) {
  const Pool &pool = Pool::get();
  for (const PoolObject &object : pool.allObjects())
    if (object.live && object.kind == ObjectKind::Block)
      std::vector<BlockArgument>().swap(
          reinterpret_cast<Block *>(object.start)->arguments);
  for (Operation *op : ops) {
    if (pool.serialAt(op) == kNoSerial || pool.isFreed(op) ||
        !op->hasOperandStorage)
      continue;
    detail::OperandStorage &operands = op->getOperandStorage();
    if (operands.isStorageDynamic)
      free(operands.operandStorage);
    operands.isStorageDynamic = false;
  }
}
