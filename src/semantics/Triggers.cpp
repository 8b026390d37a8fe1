#include "src/semantics/Triggers.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace rollfuzz::semantics {

namespace {
/// A case may have several by chance, so the most telling comes first.
enum Trigger : uint8_t {
  NoIteration,
  WidenedInteger,
  Past32Bits,
  LeastInteger,
  NegativeZero,
  NotANumber,
  Infinity
};
} // namespace

StringRef nameFirstOf(Triggers triggers) {
  constexpr std::array kNames{"with-no-iteration", "on-widened-integers",
                              "past-32-bits",      "on-the-least-integer",
                              "on-negative-zero",  "on-nan",
                              "on-infinity"};
  size_t first = llvm::countr_zero(triggers);
  return first < kNames.size() ? kNames[first] : "";
}

static bool isTakenBySpirv(Type element, Operation *root) {
  auto visit = [&](Operation *op) {
    auto isOfIt = [&](Type type) {
      return getElementTypeOrSelf(type) == element;
    };
    return op->getName().getDialectNamespace() == "spirv" &&
                   llvm::any_of(op->getOperandTypes(), isOfIt)
               ? WalkResult::interrupt()
               : WalkResult::advance();
  };
  return root->walk(visit).wasInterrupted();
}

Triggers triggersOf(const Step &step, Operation *output) {
  Triggers triggers = 0;
  auto note = [&](Trigger trigger, bool holds) {
    triggers |= holds << trigger;
  };
  bool hasRegions = step.op->getNumRegions() > 0;
  note(NoIteration, hasRegions && step.machine.current == step.op);
  for (Value operand : step.from(0)) {
    Type type = getElementTypeOrSelf(operand);
    if (isa<BaseMemRefType>(operand.getType()))
      continue;
    note(WidenedInteger, isa<IntegerType>(type) && !type.isInteger(1) &&
                             type.getIntOrFloatBitWidth() < 32 && output &&
                             !isTakenBySpirv(type, output));
    for (const Scalar &lane : step.machine[operand].lanes) {
      note(Past32Bits, type.isIndex() && !lane.bits.isSignedIntN(32));
      // What an op with regions takes, it mostly just hands on.
      if (hasRegions)
        continue;
      note(LeastInteger,
           !lane.format && lane.width() > 1 && lane.bits.isMinSignedValue());
      note(NegativeZero, lane.format && lane.real().isNegZero());
      note(NotANumber, lane.format && lane.real().isNaN());
      note(Infinity, lane.format && lane.real().isInfinity());
    }
  }
  return triggers;
}

} // namespace rollfuzz::semantics
