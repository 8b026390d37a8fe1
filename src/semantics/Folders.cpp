// An op that the interpreter does not know means what its folder makes of
// constant operands.

#include "src/semantics/Machine.h"

#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace rollfuzz::semantics {

/// Null if the value is not exact, or no builtin attribute can hold it.
static Attribute attributeFor(const Datum &value, Type type) {
  Type element = getElementTypeOrSelf(type);
  if (!element.isIntOrIndexOrFloat() || isa<BaseMemRefType>(type))
    return nullptr;
  SmallVector<Attribute> parts;
  for (const Scalar &lane : value.lanes) {
    if (lane.isPoison || lane.error > 0)
      return nullptr;
    if (lane.format)
      parts.push_back(FloatAttr::get(element, lane.real()));
    else
      parts.push_back(IntegerAttr::get(
          element, element.isIndex() ? lane.bits.sext(64) : lane.bits));
  }
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return parts[0];
  return shaped.hasStaticShape() && shaped.getShape() == Index(value.shape)
             ? DenseElementsAttr::get(shaped, parts)
             : nullptr;
}

void applyFolder(Step &step) {
  constexpr uint64_t kStepsOfAFold = 20;
  Operation *op = step.op;
  if (op->getNumRegions() > 0 || op->getNumResults() == 0)
    unknown(step.name());
  step.machine.spend(kStepsOfAFold);
  // On a block's arguments, the folder cannot look at other ops.
  Block apart;
  SmallVector<Attribute> constants;
  for (Value operand : op->getOperands()) {
    constants.push_back(attributeFor(step.machine[operand], operand.getType()));
    if (!constants.back())
      unknown(step.name());
    apart.addArgument(operand.getType(), op->getLoc());
  }
  OwningOpRef<Operation *> copy = op->clone();
  copy->setOperands(apart.getArguments());
  SmallVector<OpFoldResult> folded;
  if (failed(copy->fold(constants, folded)) || folded.empty())
    unknown(step.name());
  for (auto [result, value] : llvm::enumerate(folded)) {
    auto given = dyn_cast_or_null<BlockArgument>(dyn_cast<Value>(value));
    if (!given && !isa<Attribute>(value))
      unknown(step.name());
    Datum made = given ? step.in(given.getArgNumber())
                       : step.machine.constant(cast<Attribute>(value),
                                               step.type(result));
    // Nothing says how exact the op is meant to be.
    for (Scalar &lane : made.lanes)
      if (lane.format && step.machine.isSource)
        lane = approximately(lane.toDouble(), {{}, {}, Leaf::of(lane)}, 1);
    step.set(std::move(made), result);
  }
  step.machine.usedFolder = true;
}

} // namespace rollfuzz::semantics
