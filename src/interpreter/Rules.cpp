#include "src/interpreter/Rules.h"

#include "mlir/Dialect/Transform/IR/TransformAttrs.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

Sort handles::sortOf(Value handle) {
  Type type = handle.getType();
  return isa<transform::TransformHandleTypeInterface>(type) ? Sort::Op
         : isa<transform::TransformValueHandleTypeInterface>(type)
             ? Sort::Value
             : Sort::Param;
}

bool handles::suppressesFailures(Operation *step) {
  auto mode = step->getAttrOfType<IntegerAttr>("failure_propagation_mode");
  return mode &&
         mode.getInt() ==
             static_cast<int>(transform::FailurePropagationMode::Suppress);
}

static void addTree(Operation *top, Entities &entities) {
  top->walk([&](Operation *op) {
    entities.push_back(op);
    for (Value result : op->getResults())
      entities.push_back(result.getImpl());
    for (Region &region : op->getRegions())
      for (Block &block : region)
        for (Value argument : block.getArguments())
          entities.push_back(argument.getImpl());
  });
}

void handles::addDoomed(Sort sort, Address entity, Entities &doomed) {
  if (sort == Sort::Op)
    return addTree(asOp(entity), doomed);
  Value value = Value::getFromOpaquePointer(entity);
  if (Operation *definer = value.getDefiningOp())
    return addTree(definer, doomed);
  doomed.push_back(entity);
  for (Operation &op : *value.getParentBlock())
    addTree(&op, doomed);
}
