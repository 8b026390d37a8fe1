#include "src/targets/pass/generate/Edits.h"

using namespace mlir;
using namespace rollfuzz;

std::vector<Operation *> passes::opsIn(Operation *root) {
  std::vector<Operation *> ops;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op != root)
      ops.push_back(op);
  });
  return ops;
}

FunctionOpInterface passes::asPlainFunction(Operation *op) {
  auto function = dyn_cast_or_null<FunctionOpInterface>(op);
  return function && !function.isExternal() &&
                 isa<FunctionType>(function.getFunctionType()) &&
                 function.getArgumentTypes().size() ==
                     function.getArguments().size()
             ? function
             : nullptr;
}

Value passes::addArgument(Operation *op, Type type) {
  FunctionOpInterface function =
      asPlainFunction(op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>());
  if (!function)
    return nullptr;
  unsigned index = function.getNumArguments();
  (void)function.insertArgument(index, type, {}, op->getLoc());
  return function.getArgument(index);
}

static bool isTerminator(Operation *op) {
  return op->hasTrait<OpTrait::IsTerminator>();
}

bool passes::eraseAndPatch(Operation *op, StandIn standIn) {
  if (isTerminator(op))
    return false;
  for (Value result : op->getResults()) {
    if (result.use_empty())
      continue;
    auto alike = llvm::find_if(op->getOperands(), [&](Value operand) {
      return operand.getType() == result.getType() &&
             operand.getDefiningOp() != op;
    });
    Value value =
        alike == op->operand_end() ? standIn(op, result.getType()) : *alike;
    if (!value)
      return false;
    result.replaceAllUsesWith(value);
  }
  op->erase();
  return true;
}

bool passes::replaceWithRegion(Operation *op, unsigned region,
                               StandIn standIn) {
  if (region >= op->getNumRegions() || !op->getRegion(region).hasOneBlock() ||
      isa<FunctionOpInterface>(op))
    return false;
  Block &body = op->getRegion(region).front();
  for (BlockArgument argument : body.getArguments()) {
    if (argument.use_empty())
      continue;
    Value value = standIn(op, argument.getType());
    if (!value)
      return false;
    argument.replaceAllUsesWith(value);
  }
  for (Operation &nested : llvm::make_early_inc_range(body))
    if (!isTerminator(&nested))
      nested.moveBefore(op);
  return eraseAndPatch(op, standIn);
}

SmallVector<Operation *> passes::returnsOf(FunctionOpInterface function) {
  SmallVector<Operation *> returns;
  for (Block &block : function.getFunctionBody())
    if (!block.empty() && block.back().getNumSuccessors() == 0 &&
        !block.back().hasTrait<OpTrait::ZeroOperands>() &&
        block.back().getNumOperands() == function.getNumResults())
      returns.push_back(&block.back());
  return returns;
}

void passes::dropResults(FunctionOpInterface function,
                         const BitVector &dropped) {
  for (Operation *exit : returnsOf(function))
    exit->eraseOperands(dropped);
  (void)function.eraseResults(dropped);
}
