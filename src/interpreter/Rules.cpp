#include "src/interpreter/Rules.h"

#include "mlir/Dialect/Transform/IR/TransformAttrs.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"
#include "mlir/Interfaces/CastInterfaces.h"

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

bool handles::hasSteps(Region &region) {
  return llvm::any_of(region.getOps(),
                      llvm::IsaPred<transform::TransformOpInterface>);
}

bool handles::isLastStep(Operation *step) {
  Operation *next = step->getNextNode();
  return next && next->hasTrait<OpTrait::IsTerminator>();
}

std::optional<unsigned> handles::findMatcher(Operation *foreachMatch,
                                             Region &region) {
  Attribute name = region.getParentOp()->getAttr("sym_name");
  for (auto [at, matcher] :
       llvm::enumerate(foreachMatch->getAttrOfType<ArrayAttr>("matchers")))
    if (cast<SymbolRefAttr>(matcher).getLeafReference() == name)
      return at;
  return std::nullopt;
}

Region &handles::matcherOf(Operation *collect) {
  return SymbolTable::lookupNearestSymbolFrom(
             collect, collect->getAttrOfType<SymbolRefAttr>("matcher"))
      ->getRegion(0);
}

bool handles::goesOnAfterFailure(Operation *owner, Operation *step) {
  if (owner->getName().stripDialect() == "foreach_match")
    return !findMatcher(owner, *step->getParentRegion());
  auto mode = owner->getAttrOfType<IntegerAttr>("failure_propagation_mode");
  return mode &&
         mode.getInt() ==
             static_cast<int>(transform::FailurePropagationMode::Suppress);
}

Operation *handles::findStandIn(Operation *op, ValueRange values,
                                Operation *step) {
  Operation *definer = nullptr;
  for (Value value : values) {
    if (!value)
      continue;
    if (definer && definer != value.getDefiningOp())
      return nullptr;
    definer = value.getDefiningOp();
  }
  if (!definer)
    return nullptr;
  if (isa<CastOpInterface>(definer))
    return findStandIn(op, definer->getOperands(), step);
  // In a conversion, an op of any name may stand in.
  if (step->getName().stripDialect() == "apply_conversion_patterns" ||
      definer->getName() == op->getName() ||
      definer->hasTrait<OpTrait::ConstantLike>())
    return definer;
  if (auto through =
          dyn_cast<transform::FindPayloadReplacementOpInterface>(definer))
    return findStandIn(op, through.getNextOperands(), step);
  return nullptr;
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
