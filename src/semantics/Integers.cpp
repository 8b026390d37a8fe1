// Integer ops of arith, index and math, and their like in LLVM and SPIR-V.

#include "src/semantics/Scalars.h"

namespace rollfuzz::semantics {

using Checked = APInt (APInt::*)(const APInt &, bool &) const;

template <Checked Signed, Checked Unsigned>
static Scalar wrapping(const Operands &o) {
  bool wrapsSigned = false, wrapsUnsigned = false;
  APInt result = (o.a().*Signed)(o.b(), wrapsSigned);
  if (o.flags.noUnsignedWrap)
    (void)(o.a().*Unsigned)(o.b(), wrapsUnsigned);
  return o.poisonIf((o.flags.noSignedWrap && wrapsSigned) || wrapsUnsigned,
                    result);
}

/// The result, and then whether it has wrapped.
template <Checked Operation>
static Scalar withOverflow(const Operands &o) {
  bool wraps = false;
  APInt result = (o.a().*Operation)(o.b(), wraps);
  return o.part == 0 ? result : APInt(o.to.width, wraps);
}

enum class Quotient : uint8_t { Truncated, Floor, Ceiling, Remainder, Modulus };

template <bool IsSigned, Quotient Kind>
static Scalar divide(const Operands &o) {
  require(!definite(o.in[1]).isZero(), "it divides by zero");
  if (IsSigned && o.b().isAllOnes() && (o.isSource || !o.in[0].isPoison))
    require(!definite(o.in[0]).isMinSignedValue(), "a division overflows");
  APInt quotient, rest;
  if (IsSigned)
    APInt::sdivrem(o.a(), o.b(), quotient, rest);
  else
    APInt::udivrem(o.a(), o.b(), quotient, rest);
  bool isNegative = IsSigned && o.a().isNegative() != o.b().isNegative();
  if (Kind == Quotient::Floor && isNegative && !rest.isZero())
    --quotient;
  if (Kind == Quotient::Ceiling && !isNegative && !rest.isZero())
    ++quotient;
  if (Kind == Quotient::Modulus && isNegative && !rest.isZero())
    rest += o.b();
  return o.poisonIf(o.in[0].isPoison || (o.flags.isExact && !rest.isZero()),
                    Kind >= Quotient::Remainder ? rest : quotient);
}

static unsigned shiftOf(const Operands &o) {
  return o.b().getLimitedValue(o.to.width);
}

static Scalar shiftLeft(const Operands &o) {
  unsigned by = shiftOf(o);
  APInt result = o.a().shl(by);
  return o.poisonIf(by == o.to.width ||
                        (o.flags.noSignedWrap && result.ashr(by) != o.a()) ||
                        (o.flags.noUnsignedWrap && result.lshr(by) != o.a()),
                    result);
}

template <bool IsSigned>
static Scalar shiftRight(const Operands &o) {
  unsigned by = shiftOf(o);
  APInt result = IsSigned ? o.a().ashr(by) : o.a().lshr(by);
  return o.poisonIf(
      by == o.to.width || (o.flags.isExact && result.shl(by) != o.a()), result);
}

/// In SPIR-V a shift that is too far gives some value, and not poison.
template <ScalarMeaning Meaning>
static Scalar neverPoison(const Operands &o) {
  Scalar result = Meaning(o);
  result.isPoison &= o.isSource;
  return result;
}

template <bool IsSigned>
static Scalar multiplyExtended(const Operands &o) {
  unsigned width = o.to.width;
  auto widen = [&](const APInt &bits) {
    return IsSigned ? bits.sext(2 * width) : bits.zext(2 * width);
  };
  return (widen(o.a()) * widen(o.b())).extractBits(width, o.part * width);
}

/// arith, index and LLVM number their predicates alike.
static Scalar compareIntegers(const Operands &o, int64_t predicate) {
  const APInt &a = o.a(), &b = o.b();
  std::array answers{a == b,   a != b,   a.slt(b), a.sle(b), a.sgt(b),
                     a.sge(b), a.ult(b), a.ule(b), a.ugt(b), a.uge(b)};
  return truth(answers.at(predicate));
}

template <int Predicate>
static Scalar compareIntegersBy(const Operands &o) {
  return compareIntegers(o, Predicate);
}

/// The documentation says nothing of a negative power, but all agree that it is
/// the quotient, rounded towards zero.
static Scalar integerPower(const Operands &o) {
  APInt result(o.to.width, 1), base = o.a();
  if (o.to.width == 1)
    return o.open();
  if (o.b().isNegative()) {
    require(!base.isZero(), "it divides by zero");
    if (!base.isOne() && !base.isAllOnes())
      return o.to.zero();
  }
  for (unsigned bit = 0; bit < o.b().getActiveBits(); ++bit, base *= base)
    if (o.b()[bit])
      result *= base;
  return result;
}

/// The last two operands are the field's offset and its length.
static Scalar
bitField(const Operands &o,
         function_ref<APInt(unsigned offset, unsigned length)> apply) {
  uint64_t offset =
               o.in.drop_back().back().bits.getLimitedValue(o.to.width + 1),
           length = o.in.back().bits.getLimitedValue(o.to.width + 1);
  if (length == 0 || offset + length > o.to.width)
    return o.open();
  return apply(offset, length);
}

static void defineBitFields(ScalarTable &table) {
  table.define("spirv.BitFieldInsert", [](const Operands &o) {
    return bitField(o, [&](unsigned offset, unsigned length) {
      APInt result = o.a();
      result.insertBits(o.b().trunc(length), offset);
      return result;
    });
  });
  table.define("spirv.BitFieldSExtract", [](const Operands &o) {
    return bitField(o, [&](unsigned offset, unsigned length) {
      return o.a().extractBits(length, offset).sext(o.to.width);
    });
  });
  table.define("spirv.BitFieldUExtract", [](const Operands &o) {
    return bitField(o, [&](unsigned offset, unsigned length) {
      return o.a().extractBits(length, offset).zext(o.to.width);
    });
  });
}

static void defineDivisions(ScalarTable &table) {
  auto define = [&](StringRef names, ScalarMeaning meaning) {
    table.define(names, meaning, /*takesPoison=*/true);
  };
  define("arith.divsi index.divs llvm.sdiv spirv.SDiv",
         divide<true, Quotient::Truncated>);
  define("arith.divui index.divu llvm.udiv spirv.UDiv",
         divide<false, Quotient::Truncated>);
  define("arith.ceildivsi index.ceildivs", divide<true, Quotient::Ceiling>);
  define("arith.ceildivui index.ceildivu", divide<false, Quotient::Ceiling>);
  define("arith.floordivsi index.floordivs", divide<true, Quotient::Floor>);
  define("arith.remsi index.rems llvm.srem spirv.SRem",
         divide<true, Quotient::Remainder>);
  define("arith.remui index.remu llvm.urem spirv.UMod",
         divide<false, Quotient::Remainder>);
  define("spirv.SMod", divide<true, Quotient::Modulus>);
}

static void defineComparisons(ScalarTable &table) {
  table.define("arith.cmpi index.cmp llvm.icmp", [](const Operands &o) {
    return compareIntegers(o, o.flags.choice);
  });
  table.define("spirv.IEqual spirv.LogicalEqual", compareIntegersBy<0>);
  table.define("spirv.INotEqual spirv.LogicalNotEqual", compareIntegersBy<1>);
  table.define("spirv.SLessThan", compareIntegersBy<2>);
  table.define("spirv.SLessThanEqual", compareIntegersBy<3>);
  table.define("spirv.SGreaterThan", compareIntegersBy<4>);
  table.define("spirv.SGreaterThanEqual", compareIntegersBy<5>);
  table.define("spirv.ULessThan", compareIntegersBy<6>);
  table.define("spirv.ULessThanEqual", compareIntegersBy<7>);
  table.define("spirv.UGreaterThan", compareIntegersBy<8>);
  table.define("spirv.UGreaterThanEqual", compareIntegersBy<9>);
  table.define(
      "arith.maxsi index.maxs llvm.intr.smax spirv.GL.SMax spirv.CL.s_max",
      [](const Operands &o) { return o.in[o.a().slt(o.b())]; });
  table.define(
      "arith.maxui index.maxu llvm.intr.umax spirv.GL.UMax spirv.CL.u_max",
      [](const Operands &o) { return o.in[o.a().ult(o.b())]; });
  table.define(
      "arith.minsi index.mins llvm.intr.smin spirv.GL.SMin spirv.CL.s_min",
      [](const Operands &o) { return o.in[o.a().sgt(o.b())]; });
  table.define(
      "arith.minui index.minu llvm.intr.umin spirv.GL.UMin spirv.CL.u_min",
      [](const Operands &o) { return o.in[o.a().ugt(o.b())]; });
  table.define(
      "arith.select llvm.select spirv.Select tosa.select emitc.conditional",
      [](const Operands &o) {
        size_t parts = o.in.size() / 2;
        return o.poisonIf(o.in[0].isPoison,
                          o.in[1 + (o.a().isZero() ? parts : 0) + o.part]);
      },
      /*takesPoison=*/true);
}

static void defineBitOps(ScalarTable &table) {
  table.define(
      "arith.andi index.and llvm.and spirv.BitwiseAnd spirv.LogicalAnd "
      "tosa.bitwise_and tosa.logical_and emitc.bitwise_and",
      [](const Operands &o) -> Scalar { return o.a() & o.b(); });
  table.define("arith.ori index.or llvm.or spirv.BitwiseOr spirv.LogicalOr "
               "tosa.bitwise_or tosa.logical_or emitc.bitwise_or",
               [](const Operands &o) {
                 return o.poisonIf(o.flags.isExact && o.a().intersects(o.b()),
                                   o.a() | o.b());
               });
  table.define("arith.xori index.xor llvm.xor spirv.BitwiseXor "
               "tosa.bitwise_xor tosa.logical_xor emitc.bitwise_xor",
               [](const Operands &o) -> Scalar { return o.a() ^ o.b(); });
  table.define("spirv.Not spirv.LogicalNot tosa.bitwise_not tosa.logical_not",
               [](const Operands &o) -> Scalar { return ~o.a(); });
  table.define("arith.shli index.shl llvm.shl", shiftLeft);
  table.define("arith.shrsi index.shrs llvm.ashr", shiftRight<true>);
  table.define("arith.shrui index.shru llvm.lshr", shiftRight<false>);
  table.define("spirv.ShiftLeftLogical", neverPoison<shiftLeft>);
  table.define("spirv.ShiftRightArithmetic", neverPoison<shiftRight<true>>);
  table.define("spirv.ShiftRightLogical", neverPoison<shiftRight<false>>);
  table.define("math.ctlz llvm.intr.ctlz tosa.clz spirv.CL.clz",
               [](const Operands &o) {
                 return o.poisonIf(o.flags.choice && o.a().isZero(),
                                   whole(o.a().countl_zero(), o.to.width));
               });
  table.define("math.cttz llvm.intr.cttz", [](const Operands &o) {
    return o.poisonIf(o.flags.choice && o.a().isZero(),
                      whole(o.a().countr_zero(), o.to.width));
  });
  table.define(
      "math.ctpop llvm.intr.ctpop spirv.BitCount",
      [](const Operands &o) { return whole(o.a().popcount(), o.to.width); });
  table.define("spirv.GL.FindUMsb", [](const Operands &o) {
    return whole(int64_t{o.a().getActiveBits()} - 1, o.to.width);
  });
  table.define("llvm.intr.bitreverse spirv.BitReverse",
               [](const Operands &o) -> Scalar { return o.a().reverseBits(); });
}

static void defineIntegerCasts(ScalarTable &table) {
  table.define(
      "arith.extsi arith.index_cast index.casts llvm.sext spirv.SConvert",
      [](const Operands &o) -> Scalar {
        return o.a().sextOrTrunc(o.to.width);
      });
  table.define("arith.extui arith.index_castui index.castu llvm.zext "
               "llvm.inttoptr llvm.addrspacecast spirv.UConvert",
               [](const Operands &o) {
                 return o.poisonIf(o.flags.isExact && o.a().isNegative(),
                                   o.a().zextOrTrunc(o.to.width));
               });
  table.define("llvm.ptrtoint spirv.ConvertPtrToU", [](const Operands &o) {
    return o.openIf(true, o.a().zextOrTrunc(o.to.width));
  });
  table.define("arith.trunci llvm.trunc", [](const Operands &o) {
    return o.poisonIf(
        (o.flags.noSignedWrap && !o.a().isSignedIntN(o.to.width)) ||
            (o.flags.noUnsignedWrap && !o.a().isIntN(o.to.width)),
        o.a().trunc(o.to.width));
  });
}

void defineIntegerOps(ScalarTable &table) {
  table.define("arith.addi index.add llvm.add spirv.IAdd",
               wrapping<&APInt::sadd_ov, &APInt::uadd_ov>);
  table.define("arith.subi index.sub llvm.sub spirv.ISub",
               wrapping<&APInt::ssub_ov, &APInt::usub_ov>);
  table.define("arith.muli index.mul llvm.mul spirv.IMul",
               wrapping<&APInt::smul_ov, &APInt::umul_ov>);
  table.define(
      "arith.addui_extended llvm.intr.uadd.with.overflow spirv.IAddCarry",
      withOverflow<&APInt::uadd_ov>);
  table.define("llvm.intr.sadd.with.overflow", withOverflow<&APInt::sadd_ov>);
  table.define("llvm.intr.usub.with.overflow spirv.ISubBorrow",
               withOverflow<&APInt::usub_ov>);
  table.define("llvm.intr.ssub.with.overflow", withOverflow<&APInt::ssub_ov>);
  table.define("llvm.intr.umul.with.overflow", withOverflow<&APInt::umul_ov>);
  table.define("llvm.intr.smul.with.overflow", withOverflow<&APInt::smul_ov>);
  table.define("arith.mulsi_extended spirv.SMulExtended",
               multiplyExtended<true>);
  table.define("arith.mului_extended spirv.UMulExtended",
               multiplyExtended<false>);
  table.define("math.ipowi", integerPower);
  table.define("math.absi llvm.intr.abs spirv.GL.SAbs spirv.CL.s_abs",
               [](const Operands &o) {
                 return o.poisonIf(o.flags.choice && o.a().isMinSignedValue(),
                                   o.a().abs());
               });
  table.define("spirv.SNegate",
               [](const Operands &o) -> Scalar { return -o.a(); });
  defineDivisions(table);
  defineComparisons(table);
  defineBitOps(table);
  defineBitFields(table);
  defineIntegerCasts(table);
}

} // namespace rollfuzz::semantics
