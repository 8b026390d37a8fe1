// The functions of math and complex, which are computed only approximately.

#include "src/semantics/Scalars.h"

#include <cmath>
#include <complex>

namespace rollfuzz::semantics {

/// Then a pole or a peak may lie between the ends of an operand's range.
static bool hasWideError(const Operands &o) {
  return llvm::any_of(o.in, [](const Scalar &operand) {
    return operand.error > 0 &&
           operand.error > std::min(std::abs(operand.toDouble()), 1.0) / 64;
  });
}

/// How a function's error is to be measured.
enum class Near : uint8_t {
  Result,
  /// A usual formula for it adds or subtracts 1, so a small result may have the
  /// error of one that is near 1.
  One,
  /// The same; and a usual formula for it overflows long before it does.
  OneIfModerate,
  /// It is periodic, so that the error grows with the operand.
  Operand
};

template <double (*Function)(double), Near Scale = Near::Result>
static Scalar realFunction(const Operands &o) {
  double x = o.x(), y = Function(x);
  double scale = Scale == Near::Result    ? 0
                 : Scale == Near::Operand ? (1 + std::abs(x)) * (1 + y * y)
                                          : 1;
  return o.openIf(hasWideError(o) || (Scale == Near::OneIfModerate &&
                                      !isModerate(x, o.to.format)),
                  approximately(y, o, scale));
}

static double reciprocalRoot(double x) { return 1 / std::sqrt(x); }
static double sigmoid(double x) { return 1 / (1 + std::exp(-x)); }
static double reciprocal(double x) { return 1 / x; }

/// `APInt::signedRoundToDouble` is wrong for small numbers in many bits.
static double exponentIn(const APInt &bits) {
  APFloat number(0.0);
  number.convertFromAPInt(bits, /*IsSigned=*/true,
                          APFloat::rmNearestTiesToEven);
  return number.convertToDouble();
}

static Scalar powerOfInteger(const Operands &o) {
  double power = exponentIn(o.b()), size = std::abs(o.x());
  double result = std::pow(size, power);
  if (std::signbit(o.x()) && o.b()[0])
    result = -result;
  // Each multiplication rounds, and a negative power may be computed as the
  // reciprocal of one that overflows.
  bool isExact = size == 0 || size == 1 || !std::isfinite(size) || power == 0;
  return o.openIf(
      hasWideError(o) || o.in[1].width() == 1 ||
          (!isExact && power < 0 && !isModerate(result, o.to.format)),
      approximately(
          result, o,
          isExact || !std::isfinite(result) ? 0 : std::abs(result * power)));
}

void defineMathOps(ScalarTable &table) {
  auto define = [&](StringRef math, StringRef glsl, ScalarMeaning meaning) {
    for (const char *prefix : {"math.", "llvm.intr.", "spirv.CL.", "tosa."})
      table.define((prefix + math).str(), meaning);
    if (!glsl.empty())
      table.define(("spirv.GL." + glsl).str(), meaning);
  };
  define("sqrt", "Sqrt", realFunction<std::sqrt>);
  define("rsqrt", "InverseSqrt", realFunction<reciprocalRoot>);
  define("cbrt", "", realFunction<std::cbrt>);
  define("exp", "Exp", realFunction<std::exp>);
  define("exp2", "Exp2", realFunction<std::exp2>);
  define("expm1", "", realFunction<std::expm1, Near::One>);
  define("log", "Log", realFunction<std::log, Near::One>);
  define("log2", "Log2", realFunction<std::log2, Near::One>);
  define("log10", "", realFunction<std::log10, Near::One>);
  define("log1p", "", realFunction<std::log1p, Near::One>);
  define("sin", "Sin", realFunction<std::sin, Near::Operand>);
  define("cos", "Cos", realFunction<std::cos, Near::Operand>);
  define("tan", "Tan", realFunction<std::tan, Near::Operand>);
  define("asin", "Asin", realFunction<std::asin, Near::One>);
  define("acos", "Acos", realFunction<std::acos, Near::One>);
  define("atan", "Atan", realFunction<std::atan, Near::One>);
  define("sinh", "Sinh", realFunction<std::sinh, Near::One>);
  define("cosh", "Cosh", realFunction<std::cosh>);
  define("tanh", "Tanh", realFunction<std::tanh, Near::One>);
  define("asinh", "Asinh", realFunction<std::asinh, Near::OneIfModerate>);
  define("acosh", "Acosh", realFunction<std::acosh, Near::OneIfModerate>);
  define("atanh", "Atanh", realFunction<std::atanh, Near::One>);
  define("erf", "", realFunction<std::erf, Near::One>);
  define("erfc", "", realFunction<std::erfc, Near::One>);
  table.define("tosa.sigmoid", realFunction<sigmoid, Near::One>);
  table.define("tosa.reciprocal", realFunction<reciprocal>);
  table.define("math.sincos llvm.intr.sincos", [](const Operands &o) {
    return o.as(o.part == 0 ? "math.sin" : "math.cos", o.in);
  });
  define("atan2", "", [](const Operands &o) {
    return o.openIf(hasWideError(o),
                    approximately(std::atan2(o.x(), o.y()), o, 1));
  });
  table.define("math.powf llvm.intr.pow spirv.GL.Pow spirv.CL.pow libm.pow",
               [](const Operands &o) {
                 return o.openIf(hasWideError(o),
                                 approximately(std::pow(o.x(), o.y()), o));
               });
  table.define("math.fpowi llvm.intr.powi spirv.CL.pown libm.powi libm.pown",
               powerOfInteger);
}

using Complex = std::complex<double>;

static Complex complexAt(const Operands &o, size_t at) {
  return {o.in[2 * at].toDouble(), o.in[2 * at + 1].toDouble()};
}

/// Where a function of complex numbers is held to its definition. The
/// documentation says nothing of infinities or of NaN.
enum class Domain : uint8_t {
  /// Neither an operand nor the result is near either end of the floats.
  Normal,
  /// A product of several operands would not be, either.
  Moderate,
  /// It is periodic in one part or in both, and its error grows with that.
  SmallReal,
  SmallImaginary,
  Small
};

static bool isIn(Domain domain, double value, Format format) {
  constexpr int kMargin = 4;
  if (domain == Domain::Normal)
    return value == 0 ||
           (std::isfinite(value) &&
            std::abs(std::ilogb(value)) + kMargin <
                std::min(APFloat::semanticsMaxExponent(*format), 1023));
  return isModerate(value, format) &&
         (domain == Domain::Moderate ||
          std::abs(value) <= (APFloat::getSizeInBits(*format) > 16 ? 16 : 2));
}

static Scalar complexResult(Complex value, const Operands &o, Domain domain,
                            double scale = 0) {
  bool isOpen = hasWideError(o) || !isIn(std::min(domain, Domain::Moderate),
                                         std::abs(value), o.to.format);
  for (auto [at, part] : llvm::enumerate(o.in)) {
    bool mayBeLarge =
        domain == (at % 2 ? Domain::SmallReal : Domain::SmallImaginary);
    isOpen |= part.format && !isIn(mayBeLarge ? Domain::Moderate : domain,
                                   part.toDouble(), part.format);
  }
  // Nor does it say which side of a cut a negative zero is on.
  isOpen |= std::signbit(o.x()) && o.y() == 0 && std::signbit(o.y());
  Scalar part = approximately(o.part == 0 ? value.real() : value.imag(), o);
  // One part may be tiny beside the other.
  part.error = approximately(std::abs(value), o, scale).error;
  return o.openIf(isOpen, part);
}

template <Complex (*Function)(const Complex &), Domain Where>
static Scalar complexFunction(const Operands &o) {
  Complex value = Function(complexAt(o, 0));
  return complexResult(value, o, Where,
                       Where > Domain::Moderate ? 1 + std::norm(value) / 16
                                                : 1);
}

static Complex complexExpm1(const Complex &z) { return std::exp(z) - 1.0; }
static Complex complexLog1p(const Complex &z) { return std::log(1.0 + z); }
static Complex complexRsqrt(const Complex &z) { return 1.0 / std::sqrt(z); }
static Complex complexAngle(const Complex &z) { return std::arg(z); }
static Complex complexSign(const Complex &z) {
  return z == 0.0 ? z : z / std::abs(z);
}

static Scalar complexPower(Complex power, const Operands &o) {
  constexpr double kSmall = 16;
  Complex base = complexAt(o, 0), exponent = power * std::log(base);
  if (base == 0.0)
    return o.openIf(!(power.real() > 0) || power.imag() != 0,
                    complexResult(0, o, Domain::Moderate));
  Complex value = std::exp(exponent);
  return o.openIf(std::abs(power) > kSmall || std::abs(exponent) > kSmall,
                  complexResult(value, o, Domain::Moderate,
                                std::abs(value) * std::abs(exponent)));
}

static Scalar complexEquals(const Operands &o) {
  Scalar real = o.as("spirv.FOrdEqual", {o.in[0], o.in[2]});
  return o.as("arith.andi",
              {real, o.as("spirv.FOrdEqual", {o.in[1], o.in[3]})});
}

static void defineComplexParts(ScalarTable &table) {
  auto define = [&](StringRef names, ScalarMeaning meaning) {
    table.define(names, meaning, /*takesPoison=*/true);
  };
  define("complex.create complex.re",
         [](const Operands &o) { return o.in[o.part]; });
  define("complex.im", [](const Operands &o) { return o.in[1]; });
  define("complex.add", [](const Operands &o) {
    return o.as("arith.addf", {o.in[o.part], o.in[2 + o.part]});
  });
  define("complex.sub", [](const Operands &o) {
    return o.as("arith.subf", {o.in[o.part], o.in[2 + o.part]});
  });
  define("complex.neg",
         [](const Operands &o) { return o.as("arith.negf", o.in[o.part]); });
  define("complex.conj", [](const Operands &o) {
    return o.part == 0 ? o.in[0] : o.as("arith.negf", o.in[1]);
  });
  define("complex.eq", complexEquals);
  define("complex.neq",
         [](const Operands &o) { return o.as("spirv.Not", complexEquals(o)); });
}

void defineComplexOps(ScalarTable &table) {
  defineComplexParts(table);
  table.define("complex.mul", [](const Operands &o) {
    return complexResult(complexAt(o, 0) * complexAt(o, 1), o,
                         Domain::Moderate);
  });
  table.define("complex.div", [](const Operands &o) {
    return complexResult(complexAt(o, 0) / complexAt(o, 1), o,
                         Domain::Moderate);
  });
  table.define("complex.abs", [](const Operands &o) {
    return complexResult(std::abs(complexAt(o, 0)), o, Domain::Normal);
  });
  table.define("complex.angle libm.carg",
               complexFunction<complexAngle, Domain::Normal>);
  table.define("complex.sign", complexFunction<complexSign, Domain::Normal>);
  table.define("complex.sqrt", complexFunction<std::sqrt, Domain::Normal>);
  table.define("complex.rsqrt", complexFunction<complexRsqrt, Domain::Normal>);
  table.define("complex.log", complexFunction<std::log, Domain::Normal>);
  table.define("complex.log1p", complexFunction<complexLog1p, Domain::Normal>);
  table.define("complex.exp",
               complexFunction<std::exp, Domain::SmallImaginary>);
  table.define("complex.expm1",
               complexFunction<complexExpm1, Domain::SmallImaginary>);
  table.define("complex.sin", complexFunction<std::sin, Domain::SmallReal>);
  table.define("complex.cos", complexFunction<std::cos, Domain::SmallReal>);
  table.define("complex.tan", complexFunction<std::tan, Domain::SmallReal>);
  table.define("complex.tanh",
               complexFunction<std::tanh, Domain::SmallImaginary>);
  table.define("complex.pow", [](const Operands &o) {
    return complexPower(complexAt(o, 1), o);
  });
  table.define("complex.powi", [](const Operands &o) {
    return o.openIf(o.in[2].width() == 1,
                    complexPower(exponentIn(o.in[2].bits), o));
  });
  // Its definition has many values, so only that for real operands is held to.
  table.define("complex.atan2", [](const Operands &o) {
    Complex y = complexAt(o, 0), x = complexAt(o, 1), i(0, 1);
    return o.openIf(
        y.imag() != 0 || x.imag() != 0 || y == 0.0,
        complexResult(-i * std::log((x + i * y) / std::sqrt(x * x + y * y)), o,
                      Domain::Small, 1));
  });
}

} // namespace rollfuzz::semantics
