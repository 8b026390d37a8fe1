// The float ops whose results IEEE 754 fixes.

#include "src/semantics/Scalars.h"

#include "llvm/ADT/APSInt.h"

#include <cmath>

namespace rollfuzz::semantics {

/// A format of a few bits is computed with as a double, which rounds alike and
/// has every special value.
static APFloat realOf(const Operands &o, size_t at) {
  const Scalar &operand = o.in[at];
  return operand.width() < 16 ? APFloat(operand.toDouble()) : operand.real();
}

static bool mayBeZero(const Scalar &scalar) {
  return scalar.error > 0 && std::abs(scalar.toDouble()) <= 4 * scalar.error;
}

template <APFloat::opStatus (APFloat::*Operation)(const APFloat &,
                                                  llvm::RoundingMode)>
static Scalar arithmetic(const Operands &o) {
  APFloat result = realOf(o, 0);
  (result.*Operation)(realOf(o, 1), o.flags.rounding);
  return rounded(result, o);
}

static Scalar fusedMultiplyAdd(const Operands &o) {
  APFloat result = realOf(o, 0);
  result.fusedMultiplyAdd(realOf(o, 1), realOf(o, 2), o.flags.rounding);
  return rounded(result, o);
}

template <bool IsMaximum, bool IgnoresNaN>
static Scalar extreme(const Operands &o) {
  APFloat x = realOf(o, 0), y = realOf(o, 1);
  if (x.isNaN() || y.isNaN())
    return rounded(x.isNaN() == IgnoresNaN ? y : x, o);
  Scalar result = rounded(IsMaximum ? maximum(x, y) : minimum(x, y), o);
  if (IgnoresNaN && x.isZero() && y.isZero() && o.a() != o.b())
    result.error = std::numeric_limits<double>::denorm_min();
  return result;
}

/// arith and LLVM number their predicates alike.
static Scalar compareFloats(const Operands &o, int64_t predicate) {
  constexpr int kLess = 1, kEqual = 2, kGreater = 4, kUnordered = 8;
  constexpr std::array kOrdered{
      0,     kEqual,         kGreater,         kGreater | kEqual,
      kLess, kLess | kEqual, kLess | kGreater, kLess | kEqual | kGreater};
  constexpr int kFirstUnordered = 8, kOnlyUnordered = 14, kAlways = 15;
  int accepted = predicate == kAlways          ? ~0
                 : predicate == kOnlyUnordered ? kUnordered
                 : predicate >= kFirstUnordered
                     ? kUnordered | kOrdered.at(predicate - kFirstUnordered + 1)
                     : kOrdered.at(predicate);
  double error = o.in[0].error + o.in[1].error;
  return o.openIf(error > 0 && std::abs(o.x() - o.y()) <= error,
                  truth(accepted >> realOf(o, 0).compare(realOf(o, 1)) & 1));
}

template <int Predicate>
static Scalar compareFloatsBy(const Operands &o) {
  return compareFloats(o, Predicate);
}

template <llvm::RoundingMode Mode>
static Scalar toIntegral(const Operands &o) {
  APFloat result = realOf(o, 0);
  result.roundToIntegral(Mode);
  return rounded(result, o);
}

template <bool IsSigned>
static Scalar floatToInteger(const Operands &o) {
  llvm::APSInt result(o.to.width, !IsSigned);
  bool isExact = false;
  APFloat::opStatus status =
      realOf(o, 0).convertToInteger(result, APFloat::rmTowardZero, &isExact);
  return o.poisonIf(status & APFloat::opInvalidOp, APInt(result));
}

template <bool IsSigned>
static Scalar integerToFloat(const Operands &o) {
  APFloat result(o.to.width < 16 ? APFloat::IEEEquad() : *o.to.format);
  result.convertFromAPInt(o.a(), IsSigned, o.flags.rounding);
  return o.poisonIf(o.flags.isExact && o.a().isNegative(), rounded(result, o));
}

static void defineFloatComparisons(ScalarTable &table) {
  table.define("arith.cmpf llvm.fcmp", [](const Operands &o) {
    return compareFloats(o, o.flags.choice);
  });
  table.define("spirv.FOrdEqual", compareFloatsBy<1>);
  table.define("spirv.FOrdGreaterThan", compareFloatsBy<2>);
  table.define("spirv.FOrdGreaterThanEqual", compareFloatsBy<3>);
  table.define("spirv.FOrdLessThan", compareFloatsBy<4>);
  table.define("spirv.FOrdLessThanEqual", compareFloatsBy<5>);
  table.define("spirv.FOrdNotEqual", compareFloatsBy<6>);
  table.define("spirv.Ordered", compareFloatsBy<7>);
  table.define("spirv.FUnordEqual", compareFloatsBy<8>);
  table.define("spirv.FUnordGreaterThan", compareFloatsBy<9>);
  table.define("spirv.FUnordGreaterThanEqual", compareFloatsBy<10>);
  table.define("spirv.FUnordLessThan", compareFloatsBy<11>);
  table.define("spirv.FUnordLessThanEqual", compareFloatsBy<12>);
  table.define("spirv.FUnordNotEqual", compareFloatsBy<13>);
  table.define("spirv.Unordered", compareFloatsBy<14>);
  table.define("arith.maximumf llvm.intr.maximum", extreme<true, false>);
  table.define("arith.minimumf llvm.intr.minimum", extreme<false, false>);
  table.define("arith.maxnumf llvm.intr.maxnum spirv.CL.fmax libm.fmax",
               extreme<true, true>);
  table.define("arith.minnumf llvm.intr.minnum spirv.CL.fmin libm.fmin",
               extreme<false, true>);
  // Of a NaN, these may give either operand.
  table.define("spirv.GL.FMax", [](const Operands &o) {
    return o.openIf(std::isunordered(o.x(), o.y()), extreme<true, true>(o));
  });
  table.define("spirv.GL.FMin", [](const Operands &o) {
    return o.openIf(std::isunordered(o.x(), o.y()), extreme<false, true>(o));
  });
  table.define("math.clampf", [](const Operands &o) {
    Scalar low = o.as("arith.minimumf", {o.in[0], o.in[2]});
    return o.openIf(!(o.y() <= o.in[2].toDouble()) || std::isnan(o.x()),
                    o.as("arith.maxnumf", {low, o.in[1]}));
  });
}

static void defineFloatClasses(ScalarTable &table) {
  table.define("math.isnan spirv.IsNan libm.isnan", [](const Operands &o) {
    return whole(o.in[0].real().isNaN(), o.to.width);
  });
  table.define("math.isinf spirv.IsInf libm.isinf", [](const Operands &o) {
    return whole(o.in[0].real().isInfinity(), o.to.width);
  });
  table.define("math.isfinite spirv.IsFinite libm.finite",
               [](const Operands &o) {
                 return whole(o.in[0].real().isFinite(), o.to.width);
               });
  table.define("math.isnormal", [](const Operands &o) {
    return o.openIf(mayBeZero(o.in[0]), truth(o.in[0].real().isNormal()));
  });
  table.define("llvm.intr.is.fpclass", [](const Operands &o) {
    APFloat x = o.in[0].real();
    return o.openIf(mayBeZero(o.in[0]) || x.isNaN(),
                    truth(x.classify() & o.flags.choice));
  });
}

/// Only its exponent counts, so any but a power of two is open.
static Scalar scaleIn(const Operands &o, const Leaf &as) {
  Operands widening = o;
  widening.to = as;
  Scalar scale = widening.as("arith.extf", o.in[1]);
  return o.openIf(!scale.real().isNormal() ||
                      !isModerate(o.y(), &APFloat::IEEEsingle()) ||
                      o.y() != std::ldexp(1, std::ilogb(o.y())),
                  scale);
}

static void defineFloatCasts(ScalarTable &table) {
  table.define("arith.extf arith.truncf llvm.fpext llvm.fptrunc spirv.FConvert "
               "llvm.intr.experimental.constrained.fptrunc",
               [](const Operands &o) { return rounded(realOf(o, 0), o); });
  table.define("arith.fptosi llvm.fptosi spirv.ConvertFToS",
               floatToInteger<true>);
  table.define("arith.fptoui llvm.fptoui spirv.ConvertFToU",
               floatToInteger<false>);
  table.define("arith.scaling_extf", [](const Operands &o) {
    return o.as("arith.mulf", {o.as("arith.extf", o.in[0]), scaleIn(o, o.to)});
  });
  table.define("arith.scaling_truncf", [](const Operands &o) {
    Operands wide = o;
    wide.to = o.from;
    wide.flags.rounding = llvm::RoundingMode::NearestTiesToEven;
    return o.as("arith.truncf",
                wide.as("arith.divf", {o.in[0], scaleIn(o, o.from)}));
  });
  table.define("arith.sitofp llvm.sitofp spirv.ConvertSToF",
               integerToFloat<true>);
  table.define("arith.uitofp llvm.uitofp spirv.ConvertUToF",
               integerToFloat<false>);
  using Mode = llvm::RoundingMode;
  table.define("math.ceil llvm.intr.ceil spirv.GL.Ceil spirv.CL.ceil tosa.ceil",
               toIntegral<Mode::TowardPositive>);
  table.define(
      "math.floor llvm.intr.floor spirv.GL.Floor spirv.CL.floor tosa.floor",
      toIntegral<Mode::TowardNegative>);
  table.define("math.trunc llvm.intr.trunc", toIntegral<Mode::TowardZero>);
  table.define("math.round llvm.intr.round spirv.CL.round",
               toIntegral<Mode::NearestTiesToAway>);
  table.define("math.roundeven llvm.intr.roundeven llvm.intr.rint libm.rint "
               "llvm.intr.nearbyint spirv.GL.RoundEven spirv.CL.rint",
               toIntegral<Mode::NearestTiesToEven>);
}

void defineFloatOps(ScalarTable &table) {
  table.define("arith.addf llvm.fadd spirv.FAdd", arithmetic<&APFloat::add>);
  table.define("arith.subf llvm.fsub spirv.FSub",
               arithmetic<&APFloat::subtract>);
  table.define("arith.mulf llvm.fmul spirv.FMul spirv.VectorTimesScalar",
               arithmetic<&APFloat::multiply>);
  table.define("arith.divf llvm.fdiv spirv.FDiv", [](const Operands &o) {
    return o.openIf(mayBeZero(o.in[1]), arithmetic<&APFloat::divide>(o));
  });
  table.define(
      "arith.remf llvm.frem spirv.FRem libm.fmod", [](const Operands &o) {
        APFloat result = realOf(o, 0);
        result.mod(realOf(o, 1));
        return o.openIf(o.in[0].error + o.in[1].error > 0, rounded(result, o));
      });
  table.define("math.fma llvm.intr.fma spirv.GL.Fma spirv.CL.fma",
               fusedMultiplyAdd);
  // These may round once or twice.
  table.define("vector.fma llvm.intr.fmuladd", [](const Operands &o) {
    Scalar result = fusedMultiplyAdd(o);
    if (!o.isSource)
      return result;
    double size = std::abs(o.x() * o.y()) + std::abs(result.toDouble());
    result.error = 2 * epsilonOf(o.to.format) * size +
                   std::numeric_limits<double>::denorm_min();
    return o.openIf(!isModerate(o.x(), o.to.format) ||
                        !isModerate(o.y(), o.to.format) || !std::isfinite(size),
                    result);
  });
  table.define("arith.negf llvm.fneg spirv.FNegate",
               [](const Operands &o) { return rounded(-realOf(o, 0), o); });
  table.define("math.absf llvm.intr.fabs spirv.GL.FAbs spirv.CL.fabs libm.fabs",
               [](const Operands &o) { return rounded(abs(realOf(o, 0)), o); });
  table.define("math.copysign llvm.intr.copysign", [](const Operands &o) {
    return o.openIf(std::isnan(o.y()),
                    rounded(APFloat::copySign(realOf(o, 0), realOf(o, 1)), o));
  });
  defineFloatComparisons(table);
  defineFloatClasses(table);
  defineFloatCasts(table);
}

} // namespace rollfuzz::semantics
