#include "src/semantics/Datum.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

namespace rollfuzz::semantics {

APFloat Scalar::real() const {
  if (!format)
    unknown("a float op on integers");
  return {*format, bits};
}

double Scalar::toDouble() const {
  APFloat wide = real();
  // A format with no fraction has a NaN that converts to an infinity.
  if (wide.isNaN())
    return std::copysign(NAN, wide.isNegative() ? -1 : 1);
  bool losesInfo = false;
  wide.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven, &losesInfo);
  return wide.convertToDouble();
}

/// The first lane and the number of lanes.
static std::pair<size_t, size_t> findLanes(const Datum &datum, Index index) {
  if (index.size() > datum.shape.size())
    unknown("an index of too high a rank");
  size_t first = 0, count = datum.lanes.size();
  for (auto [at, size] : llvm::zip(index, datum.shape)) {
    require(at >= 0 && at < size, "an index is out of bounds");
    count /= size;
    first += at * count;
  }
  return {first, count};
}

ArrayRef<Scalar> Datum::at(Index index) const {
  auto [first, count] = findLanes(*this, index);
  return ArrayRef(lanes).slice(first, count);
}

void Datum::put(Index index, ArrayRef<Scalar> part) {
  auto [first, count] = findLanes(*this, index);
  if (count != part.size())
    unknown("an element of another size");
  llvm::copy(part, lanes.begin() + first);
}

void undefined(const Twine &reason) {
  throw Stop{Stop::Undefined, reason.str()};
}

void unknown(const Twine &what) { throw Stop{Stop::Unknown, what.str()}; }

const APInt &definite(const Scalar &scalar) {
  if (scalar.isPoison)
    undefined("a branch, an address or a divisor is poison");
  return scalar.bits;
}

int64_t numberIn(const Scalar &scalar) {
  const APInt &bits = definite(scalar);
  return (scalar.width() > 64 ? bits.truncSSat(64) : bits).getSExtValue();
}

int64_t plus(int64_t left, int64_t right) {
  presume(!__builtin_add_overflow(left, right, &left), "an index overflows");
  return left;
}

int64_t times(int64_t left, int64_t right) {
  presume(!__builtin_mul_overflow(left, right, &left), "an index overflows");
  return left;
}

int64_t countOf(Index shape) {
  constexpr int64_t kMostElements = 1 << 15;
  int64_t count = 1, room = 1;
  for (int64_t size : shape) {
    presume(size >= 0, "a size is negative");
    if (size > kMostElements ||
        (room *= std::max<int64_t>(size, 1)) > kMostElements)
      throw Stop{Stop::TooLong, "a value is too large"};
    count *= size;
  }
  return count;
}

bool isInside(Index index, Index shape) {
  for (auto [at, size] : llvm::zip(index, shape))
    if (at < 0 || at >= size)
      return false;
  return index.size() <= shape.size();
}

void forEachIndex(Index shape, function_ref<void(Index)> visit) {
  Shape index(shape.size());
  for (int64_t left = countOf(shape); left > 0; --left) {
    visit(index);
    for (auto [at, size] :
         llvm::zip(llvm::reverse(index), llvm::reverse(shape))) {
      at = (at + 1) % size;
      if (at != 0)
        break;
    }
  }
}

Datum tabulate(Index shape, function_ref<Lanes(Index)> elementAt) {
  Datum made({}, shape);
  made.lanes.reserve(countOf(shape));
  forEachIndex(shape, [&](Index at) { made.lanes.append(elementAt(at)); });
  return made;
}

} // namespace rollfuzz::semantics
