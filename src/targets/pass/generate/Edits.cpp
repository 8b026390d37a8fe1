#include "src/targets/pass/generate/Edits.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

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

/// Null unless `op` is a function with a builtin type, and a body that takes
/// just its arguments.
static FunctionOpInterface asPlainFunction(Operation *op) {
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

bool passes::eraseAndPatch(Operation *op) {
  if (isTerminator(op))
    return false;
  for (Value result : op->getResults()) {
    if (result.use_empty())
      continue;
    auto alike = llvm::find_if(op->getOperands(), [&](Value operand) {
      return operand.getType() == result.getType() &&
             operand.getDefiningOp() != op;
    });
    Value standIn =
        alike == op->operand_end() ? addArgument(op, result.getType()) : *alike;
    if (!standIn)
      return false;
    result.replaceAllUsesWith(standIn);
  }
  op->erase();
  return true;
}

bool passes::replaceWithRegion(Operation *op, unsigned region) {
  if (region >= op->getNumRegions() || !op->getRegion(region).hasOneBlock() ||
      isa<FunctionOpInterface>(op))
    return false;
  Block &body = op->getRegion(region).front();
  for (BlockArgument argument : body.getArguments()) {
    if (argument.use_empty())
      continue;
    Value standIn = addArgument(op, argument.getType());
    if (!standIn)
      return false;
    argument.replaceAllUsesWith(standIn);
  }
  for (Operation &nested : llvm::make_early_inc_range(body))
    if (!isTerminator(&nested))
      nested.moveBefore(op);
  return eraseAndPatch(op);
}

bool passes::dropResults(Operation *op) {
  FunctionOpInterface function = asPlainFunction(op);
  if (!function || function.getNumResults() == 0)
    return false;
  (void)function.eraseResults(BitVector(function.getNumResults(), true));
  for (Block &block : function.getFunctionBody())
    if (!block.empty() && block.back().getNumSuccessors() == 0)
      block.back().setOperands({});
  return true;
}

bool passes::dropUnusedArguments(Operation *op) {
  FunctionOpInterface function = asPlainFunction(op);
  if (!function)
    return false;
  BitVector unused(function.getNumArguments());
  for (unsigned index = 0; index < unused.size(); ++index)
    unused[index] = function.getArgument(index).use_empty();
  if (unused.any())
    (void)function.eraseArguments(unused);
  return unused.any();
}

bool passes::dropAttributes(Operation *op) {
  if (op->getDiscardableAttrDictionary().empty())
    return false;
  op->setDiscardableAttrs(DictionaryAttr::get(op->getContext()));
  return true;
}
