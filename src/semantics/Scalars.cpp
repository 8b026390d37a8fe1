#include "src/semantics/Scalars.h"

#include "llvm/ADT/StringExtras.h"

#include <cmath>

namespace rollfuzz::semantics {

const ScalarTable &ScalarTable::get() {
  static const ScalarTable &table = *[] {
    auto *made = new ScalarTable;
    for (auto define :
         {defineIntegerOps, defineFloatOps, defineMathOps, defineComplexOps,
          defineTosaScalars, defineEmitCScalars})
      define(*made);
    return made;
  }();
  return table;
}

void ScalarTable::define(StringRef names, ScalarMeaning meaning,
                         bool takesPoison) {
  for (StringRef name : llvm::split(names, ' '))
    ops[name] = {meaning, takesPoison};
}

const ScalarOp *ScalarTable::find(StringRef name) const {
  auto found = ops.find(name);
  return found == ops.end() ? nullptr : &found->second;
}

Scalar Operands::as(StringRef op, ArrayRef<Scalar> others) const {
  Operands changed = *this;
  changed.in = others;
  return evaluate(*ScalarTable::get().find(op), changed);
}

double epsilonOf(Format format) {
  constexpr int kOfDouble = 53;
  return std::ldexp(
      1, 1 - std::min<int>(APFloat::semanticsPrecision(*format), kOfDouble));
}

static double largestOf(Format format) {
  return Scalar(APFloat::getLargest(*format)).toDouble();
}

bool isModerate(double value, Format format) {
  constexpr int kOfDouble = 1023;
  return value == 0 ||
         (std::isfinite(value) &&
          std::abs(std::ilogb(value)) <=
              std::min<int>(APFloat::semanticsMaxExponent(*format), kOfDouble) /
                  4);
}

/// The formats of a few bits may lack infinities, NaN, zero or a sign.
static bool canHold(Format format, double value) {
  constexpr unsigned kFullFormat = 16;
  unsigned width = APFloat::getSizeInBits(*format);
  if (width >= kFullFormat)
    return true;
  auto of = [&](const APInt &bits) { return APFloat(*format, bits); };
  if (std::isnan(value))
    return of(APInt::getAllOnes(width)).isNaN() ||
           of(APInt::getSignMask(width)).isNaN();
  // No document says how a format of only powers of two rounds.
  if (APFloat least = of(APInt(width, 0)); !least.isZero())
    return value >= Scalar(least).toDouble() && value <= largestOf(format) &&
           value == std::ldexp(1, std::ilogb(value));
  return std::abs(value) <= largestOf(format) ||
         of(APFloat::getLargest(*format).bitcastToAPInt() + 1).isInfinity();
}

Scalar rounded(APFloat value, const Operands &o) {
  if (!o.to.format)
    unknown("a float op on integers");
  if (&value.getSemantics() == o.to.format)
    return value;
  if (!canHold(o.to.format, Scalar(value).toDouble()))
    return o.open();
  bool losesInfo = false;
  value.convert(*o.to.format, o.flags.rounding, &losesInfo);
  return value;
}

Scalar approximately(double value, const Operands &o, double scale) {
  Scalar made = rounded(APFloat(value), o);
  if (!o.isSource || !std::isfinite(value))
    return o.openIf(o.to.width > 64, made);
  // Half of the digits, since the documentation promises no accuracy.
  double epsilon = epsilonOf(o.to.format);
  made.error =
      std::sqrt(epsilon) * std::abs(value) + 16 * epsilon * scale +
      std::max(Scalar(APFloat::getSmallestNormalized(*o.to.format)).toDouble(),
               std::numeric_limits<double>::min());
  return o.openIf(o.to.width < 16 || o.to.width > 64 ||
                      std::abs(value) > largestOf(o.to.format) / 4,
                  made);
}

/// One end of the range that an inexact float stands for.
static Scalar endOf(const Scalar &inexact, bool isUpper) {
  double sign = isUpper ? 1 : -1;
  APFloat end(std::nextafter(inexact.toDouble() + sign * inexact.error,
                             sign * INFINITY));
  bool losesInfo = false;
  end.convert(*inexact.format,
              isUpper ? APFloat::rmTowardPositive : APFloat::rmTowardNegative,
              &losesInfo);
  return end;
}

/// Tries the op at the ends of its operands' ranges. An op that may have an
/// extreme between them looks at the errors itself.
static void spreadErrors(const ScalarOp &op, const Operands &o,
                         Scalar &result) {
  SmallVector<size_t> inexact;
  for (auto [at, operand] : llvm::enumerate(o.in)) {
    if (operand.error == 0)
      continue;
    inexact.push_back(at);
    result.isPoison |= operand.width() < 16 || operand.width() > 64;
  }
  if (inexact.empty())
    return;
  SmallVector<Scalar, 4> corner(o.in);
  Operands moved = o;
  moved.in = corner;
  for (unsigned ends = 0; ends < 1U << inexact.size() && !result.isPoison;
       ++ends) {
    for (auto [bit, at] : llvm::enumerate(inexact))
      corner[at] = endOf(o.in[at], ends >> bit & 1);
    Scalar other = op.meaning(moved);
    double distance =
        result.format ? std::abs(other.toDouble() - result.toDouble()) : NAN;
    if (std::isfinite(distance) && other.bits != result.bits)
      result.error = std::max({result.error, 1.5 * distance + other.error,
                               std::numeric_limits<double>::denorm_min()});
    else
      result.isPoison = other.bits != result.bits;
    result.isPoison |= other.isPoison;
  }
  // What is inexact may also be fused with this op, and so rounded otherwise.
  bool isRough = llvm::any_of(o.in, [](const Scalar &operand) {
    return operand.error > 0 && !operand.real().isZero();
  });
  if (isRough && result.format && result.real().isFinite())
    result.error += 4 * epsilonOf(result.format) * std::abs(result.toDouble());
}

static void applyFastMath(const Operands &o, Scalar &result) {
  auto breaksPromise = [&](const Scalar &scalar) {
    if (!scalar.format)
      return false;
    APFloat real = scalar.real();
    return (o.flags.noNaNs && real.isNaN()) ||
           (o.flags.noInfinities && real.isInfinity()) ||
           (o.flags.isLoose && !isModerate(scalar.toDouble(), scalar.format));
  };
  result.isPoison |= breaksPromise(result) || llvm::any_of(o.in, breaksPromise);
  if (!result.format || result.isPoison)
    return;
  if (o.flags.isLoose) {
    double size = std::abs(result.toDouble());
    // A sum that cancels keeps the errors of its terms.
    for (const Scalar &operand : o.in)
      if (operand.format)
        size += std::abs(operand.toDouble());
    result.error += 8 * epsilonOf(result.format) * size;
  }
  if ((o.flags.noSignedZeros || o.flags.isLoose) && result.real().isZero())
    result.error += std::numeric_limits<double>::denorm_min();
}

Scalar evaluate(const ScalarOp &op, const Operands &o) {
  if (op.takesPoison)
    return op.meaning(o);
  if (llvm::any_of(o.in, [](const Scalar &each) { return each.isPoison; }))
    return o.to.poison();
  if (!o.isSource)
    return op.meaning(o);
  SmallVector<Scalar, 4> in(o.in);
  Operands own = o;
  own.in = in;
  for (Scalar &operand : in)
    if (o.flags.noSignedZeros && operand.format && operand.real().isZero())
      operand.error += std::numeric_limits<double>::denorm_min();
  Scalar result = op.meaning(own);
  spreadErrors(op, own, result);
  const Flags &flags = o.flags;
  if (flags.noNaNs || flags.noInfinities || flags.noSignedZeros ||
      flags.isLoose)
    applyFastMath(own, result);
  return result;
}

} // namespace rollfuzz::semantics
