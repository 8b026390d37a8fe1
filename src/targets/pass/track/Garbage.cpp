#include "src/targets/pass/track/Garbage.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;
using namespace rollfuzz::passes;

/// Whether it is the low half of an address that is in use.
static bool mayBeAddress(uint32_t number) {
  constexpr uint64_t kLargestMapping = 1 << 29;
  auto maps = llvm::MemoryBuffer::getFileAsStream("/proc/self/maps");
  if (!maps)
    return false;
  for (StringRef line : llvm::split((*maps)->getBuffer(), '\n')) {
    uint64_t start = 0, end = 0;
    if (!line.consumeInteger(16, start) && line.consume_front("-") &&
        !line.consumeInteger(16, end) && !line.starts_with(" ---") &&
        end - start <= kLargestMapping &&
        number - static_cast<uint32_t>(start) < end - start)
      return true;
  }
  return false;
}

static std::optional<Garbage> judgeNumber(int64_t number) {
  constexpr int64_t kLiveFrame = 0x41B58AB3, kDeadFrame = 0x45E0360E,
                    kSmall = 1 << 20;
  if (number == kLiveFrame || number == kDeadFrame)
    return Garbage{Garbage::StackMarker, number};
  // Powers of two and masks are common, and addresses are aligned.
  if ((number > kSmall || number < -kSmall) && number % 8 == 0 &&
      number % kSmall != 0 && mayBeAddress(static_cast<uint32_t>(number)))
    return Garbage{Garbage::Pointer, number};
  return std::nullopt;
}

std::optional<Garbage> rollfuzz::passes::findGarbage(Operation *op) {
  for (Type type : op->getResultTypes()) {
    if (!isa_and_nonnull<MemRefType, RankedTensorType, VectorType>(type))
      continue;
    for (int64_t size : cast<ShapedType>(type).getShape()) {
      if (isa<VectorType>(type) ? size <= 0
                                : size < 0 && !ShapedType::isDynamic(size))
        return Garbage{Garbage::ImpossibleSize, size};
      if (std::optional<Garbage> garbage = judgeNumber(size))
        return garbage;
    }
  }
  if (!op->hasTrait<OpTrait::ConstantLike>())
    return std::nullopt;
  auto value = op->getAttrOfType<IntegerAttr>("value");
  unsigned bits = value ? value.getValue().getBitWidth() : 0;
  return bits == 32 || bits == 64 ? judgeNumber(value.getValue().getSExtValue())
                                  : std::nullopt;
}
