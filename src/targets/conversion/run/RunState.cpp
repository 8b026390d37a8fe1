#include "src/targets/conversion/run/RunState.h"

#include "src/targets/conversion/actions/Bindings.h"
#include "src/targets/conversion/case/Import.h"

#include "mlir/IR/BuiltinOps.h"

using namespace mlir;
using namespace rollfuzz;

Id RunState::idOf(Address address) const {
  return Pool::get().isFreed(address) ? kNone : bound.idOf(address);
}

Address RunState::addressOf(Id value) const {
  return bound.value(value).getImpl();
}

PlainIR RunState::readIR(Operation *root, bool named) const {
  SmallVector<Operation *, 2> topOps{root};
  if (isa<ModuleOp>(root))
    topOps = llvm::to_vector<2>(
        llvm::make_pointer_range(root->getRegion(0).front()));
  ImportedIR imported = importIR(bound.dialect, topOps);
  if (!named)
    return std::move(imported.ir);
  Id casts = 0;
  for (auto [op, real] : llvm::zip(imported.ir.ops, imported.ops)) {
    Id id = bound.idOf(real);
    op.synthetic = id == kNone;
    op.name = op.synthetic ? casts++ : id;
  }
  for (auto [block, real] : llvm::zip(imported.ir.blocks, imported.blocks))
    block.name = bound.idOf(real);
  return std::move(imported.ir);
}
