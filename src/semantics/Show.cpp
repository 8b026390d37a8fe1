#include "src/semantics/Show.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace rollfuzz::semantics {

static std::string showScalar(const Scalar &scalar, const Leaf &leaf) {
  if (scalar.isPoison)
    return "poison";
  if (!leaf.format)
    return leaf.width == 1 ? (scalar.bits.isZero() ? "false" : "true")
                           : llvm::toString(scalar.bits, 10, !leaf.isUnsigned);
  llvm::SmallString<32> text;
  APFloat(*leaf.format, scalar.bits).toString(text, 0, 6);
  return text.str().lower() +
         (text.find_first_of(".EIN") == StringRef::npos ? ".0" : "");
}

std::string showDatum(const Datum &value, Type type, Layouts &layouts,
                      size_t focus) {
  constexpr size_t kMostLanes = 16;
  auto leafAt = [&](size_t at) {
    if (!type)
      return Leaf::of(value.lanes[at]);
    ArrayRef<Leaf> leaves = layouts.ofElement(type).leaves;
    return leaves[at % leaves.size()];
  };
  size_t count = value.lanes.size(),
         first = count > kMostLanes ? focus - std::min<size_t>(focus, 2) : 0;
  SmallVector<std::string> parts(first > 0,
                                 "... from " + std::to_string(first) + ":");
  for (size_t at = first; at < std::min(count, first + kMostLanes); ++at)
    parts.push_back(showScalar(value.lanes[at], leafAt(at)));
  if (first + kMostLanes < count)
    parts.emplace_back("...");
  std::string text = llvm::join(parts, ", ");
  auto shaped = dyn_cast_or_null<ShapedType>(type);
  if (!shaped)
    return count == 1 ? text : "(" + text + ")";
  std::string shape;
  for (int64_t size : shaped.hasStaticShape() ? Index() : value.shape)
    shape += (shape.empty() ? " of shape " : "x") + std::to_string(size);
  return "[" + text + "]" + shape;
}

} // namespace rollfuzz::semantics
