// What the interpreter computes with.
//
// Every value is a flat list of scalars, in the order that the lowering to LLVM
// gives it: a memref is its descriptor, and a complex number its two parts. So
// IR that is half lowered needs no second kind of value.

#ifndef ROLLFUZZ_SEMANTICS_DATUM_H
#define ROLLFUZZ_SEMANTICS_DATUM_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/Twine.h"

namespace rollfuzz::semantics {

using llvm::APFloat;
using llvm::APInt;
using llvm::ArrayRef;
using llvm::function_ref;
using llvm::SmallVector;
using llvm::StringRef;
using llvm::Twine;
using Format = const llvm::fltSemantics *;

struct Scalar {
  Scalar() = default;
  Scalar(APInt bits, Format format = nullptr)
      : bits(std::move(bits)), format(format) {}
  Scalar(const APFloat &real)
      : bits(real.bitcastToAPInt()), format(&real.getSemantics()) {}

  /// It stops at an integer.
  APFloat real() const;
  double toDouble() const;
  unsigned width() const { return bits.getBitWidth(); }

  APInt bits;
  /// Null for an integer or a pointer.
  Format format = nullptr;
  /// How far a right answer may be from this float. With any error at all, a
  /// zero may have either sign.
  double error = 0;
  /// In the source, this also stands for what the documentation leaves open.
  bool isPoison = false;
};

inline Scalar truth(bool isTrue) { return APInt(1, isTrue); }
inline Scalar whole(int64_t number, unsigned width) {
  return APInt(64, number).sextOrTrunc(width);
}

/// With room for a short vector or a descriptor, since ASan's heap is slow.
using Lanes = SmallVector<Scalar, 7>;
using Shape = SmallVector<int64_t, 4>;
using Index = ArrayRef<int64_t>;

struct Datum {
  Datum() = default;
  Datum(Scalar only) : lanes{std::move(only)} {}
  Datum(ArrayRef<Scalar> lanes, Index shape = {})
      : lanes(lanes), shape(shape) {}

  /// The lanes of one element, or of all below a shorter index.
  ArrayRef<Scalar> at(Index index) const;
  void put(Index index, ArrayRef<Scalar> part);

  Lanes lanes;
  /// Of a vector or a tensor.
  Shape shape;
};

/// Thrown to end one run of a function.
struct Stop {
  enum Kind : uint8_t {
    Undefined,
    /// It may be undefined. That excuses the source, and accuses no output.
    Doubtful,
    /// The interpreter does not know what something means.
    Unknown,
    TooLong
  };
  Kind kind;
  std::string reason;
};

[[noreturn]] void undefined(const Twine &reason);
[[noreturn]] void unknown(const Twine &what);
inline void require(bool holds, const char *otherwise) {
  if (!holds)
    undefined(otherwise);
}

inline void presume(bool holds, const char *otherwise) {
  if (!holds)
    throw Stop{Stop::Doubtful, otherwise};
}

/// Its bits, for a use that poison makes undefined.
const APInt &definite(const Scalar &scalar);
/// The same as a signed number, which saturates.
int64_t numberIn(const Scalar &scalar);

/// These stop at a signed overflow.
int64_t plus(int64_t left, int64_t right);
int64_t times(int64_t left, int64_t right);

/// It stops at a shape that is negative, or too large to work through.
int64_t countOf(Index shape);
bool isInside(Index index, Index shape);
/// In row-major order.
void forEachIndex(Index shape, function_ref<void(Index)> visit);
Datum tabulate(Index shape, function_ref<Lanes(Index)> elementAt);

} // namespace rollfuzz::semantics

#endif // ROLLFUZZ_SEMANTICS_DATUM_H
