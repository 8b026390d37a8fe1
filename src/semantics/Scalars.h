// What ops mean on scalars. Vectors, tensors, reductions and the dialects that
// are lowered to all share this one table.

#ifndef ROLLFUZZ_SEMANTICS_SCALARS_H
#define ROLLFUZZ_SEMANTICS_SCALARS_H

#include "src/semantics/Layout.h"

#include "llvm/ADT/StringMap.h"

namespace rollfuzz::semantics {

/// What an op's attributes add to its meaning.
struct Flags {
  bool noSignedWrap = false, noUnsignedWrap = false, isExact = false;
  bool noNaNs = false, noInfinities = false, noSignedZeros = false;
  /// It may be reassociated, contracted or approximated.
  bool isLoose = false;
  /// The one further attribute that some ops have, such as a predicate.
  int64_t choice = 0;
  llvm::RoundingMode rounding = llvm::RoundingMode::NearestTiesToEven;
};

/// For one scalar of a result.
struct Operands {
  const APInt &a() const { return in[0].bits; }
  const APInt &b() const { return in[1].bits; }
  double x() const { return in[0].toDouble(); }
  double y() const { return in[1].toDouble(); }

  Scalar poisonIf(bool isPoison, Scalar otherwise) const {
    otherwise.isPoison |= isPoison;
    return otherwise;
  }
  /// For what the documentation leaves open. Any answer is then right for the
  /// source, and in lowered code `natural` is one that could come out.
  Scalar openIf(bool isOpen, Scalar natural) const {
    return poisonIf(isOpen && isSource, std::move(natural));
  }
  Scalar open() const { return openIf(true, to.zero()); }
  /// What another op makes of other operands.
  Scalar as(StringRef op, ArrayRef<Scalar> others) const;

  /// A complex operand is two of these.
  ArrayRef<Scalar> in;
  /// Of the first operand, and of the result.
  Leaf from, to;
  Flags flags;
  bool isSource = true;
  /// Which of the op's results, or which part of a complex one.
  unsigned part = 0;
};

using ScalarMeaning = Scalar (*)(const Operands &);

struct ScalarOp {
  ScalarMeaning meaning;
  /// Whether it sees poison, which otherwise just makes the result poison.
  bool takesPoison = false;
};

class ScalarTable {
public:
  static const ScalarTable &get();
  /// `names` are separated by spaces.
  void define(StringRef names, ScalarMeaning meaning, bool takesPoison = false);
  const ScalarOp *find(StringRef name) const;

  llvm::StringMap<ScalarOp> ops;
};

/// With poison, fast-math flags, and the errors that the operands bring.
Scalar evaluate(const ScalarOp &op, const Operands &operands);

/// The nearest float of the result's format. It is open if that format has
/// nothing to stand for the value.
Scalar rounded(APFloat value, const Operands &operands);
/// The same, for a function that is not computed exactly. The error is relative
/// to the greater of the value and `scale`.
Scalar approximately(double value, const Operands &operands, double scale = 0);
/// The distance from 1 to the next float.
double epsilonOf(Format format);
/// Whether a few such numbers can be multiplied in any order with no overflow.
bool isModerate(double value, Format format);

void defineIntegerOps(ScalarTable &table);
void defineFloatOps(ScalarTable &table);
void defineMathOps(ScalarTable &table);
void defineComplexOps(ScalarTable &table);
void defineTosaScalars(ScalarTable &table);
void defineEmitCScalars(ScalarTable &table);

} // namespace rollfuzz::semantics

#endif // ROLLFUZZ_SEMANTICS_SCALARS_H
