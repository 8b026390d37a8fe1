// The ops of tosa that work on elements or move them, by the TOSA
// specification. What breaks one of its requirements is poison, or undefined.

#include "src/semantics/Machine.h"

#include "llvm/ADT/APSInt.h"

#include <cmath>

using namespace mlir;

namespace rollfuzz::semantics {

/// The op of arith for its type. An overflow is poison. The specification has
/// no unsigned types, so those are held only to what mathematics says.
static Scalar likeArith(const Operands &o, StringRef onIntegers,
                        StringRef onFloats, ArrayRef<Scalar> in) {
  if (in[0].format)
    return o.as(onFloats, in);
  Operands strict = o;
  strict.flags.noSignedWrap = true;
  // The same bits would come out if a pass made the type signless.
  bool isOpen =
      in[0].width() == 1 ||
      (o.from.isUnsigned &&
       (llvm::is_contained({"math.absi", "arith.shrsi"}, onIntegers) ||
        (!onIntegers.ends_with("si") && strict.as(onIntegers, in).isPoison)));
  strict.flags.noSignedWrap = !o.from.isUnsigned;
  strict.flags.noUnsignedWrap = o.from.isUnsigned;
  if (o.from.isUnsigned && !isOpen && onIntegers.consume_back("si"))
    return strict.as((onIntegers + "ui").str(), in);
  return o.openIf(isOpen, strict.as(onIntegers, in));
}

static Scalar tosaExtreme(const Operands &o, bool isMaximum,
                          ArrayRef<Scalar> in) {
  bool ignoresNaN = o.flags.choice;
  Scalar result =
      isMaximum
          ? likeArith(o, "arith.maxsi",
                      ignoresNaN ? "arith.maxnumf" : "arith.maximumf", in)
          : likeArith(o, "arith.minsi",
                      ignoresNaN ? "arith.minnumf" : "arith.minimumf", in);
  if (result.format && result.real().isZero())
    result.error += std::numeric_limits<double>::denorm_min();
  return result;
}

template <int OnIntegers, int OnFloats>
static Scalar tosaCompare(const Operands &o) {
  Operands chosen = o;
  constexpr int kToUnsigned = 4;
  chosen.flags.choice =
      o.in[0].format
          ? OnFloats
          : OnIntegers + (o.from.isUnsigned && OnIntegers ? kToUnsigned : 0);
  return likeArith(chosen, "arith.cmpi", "arith.cmpf", o.in);
}

static Scalar tosaCast(const Operands &o) {
  bool isUnsigned = o.from.isUnsigned || o.from.width == 1;
  if (o.to.width == 1)
    return truth(o.from.format ? !o.in[0].real().isZero() : !o.a().isZero());
  if (o.from.format && o.to.format)
    return o.as("arith.truncf", o.in);
  if (o.to.format)
    return o.as(isUnsigned ? "arith.uitofp" : "arith.sitofp", o.in);
  if (!o.from.format)
    return o.as(isUnsigned ? "arith.extui" : "arith.extsi", o.in);
  // This saturates, as the specification does.
  llvm::APSInt result(o.to.width, o.to.isUnsigned);
  bool isExact = false;
  bool saturates = o.in[0].real().convertToInteger(
                       result, APFloat::rmNearestTiesToEven, &isExact) &
                   APFloat::opInvalidOp;
  return o.openIf(std::isnan(o.x()) || (o.to.isUnsigned && saturates),
                  APInt(result));
}

/// Wide enough for any product of two operands.
static constexpr unsigned kWide = 160;

static APInt widened(const Scalar &scalar, bool isUnsigned = false) {
  return isUnsigned ? scalar.bits.zextOrTrunc(kWide)
                    : scalar.bits.sextOrTrunc(kWide);
}

static Scalar narrowed(const APInt &wide, const Operands &o) {
  return o.poisonIf(!wide.isSignedIntN(o.to.width),
                    wide.sextOrTrunc(o.to.width));
}

static Scalar clipped(const APInt &wide, unsigned width, bool isUnsigned) {
  if (!isUnsigned)
    return wide.truncSSat(width);
  return wide.isNegative() ? APInt(width, 0) : wide.truncUSat(width);
}

/// The formula of `apply_scale_32`. What that requires of its operands is left
/// to `tosa.rescale`, since the op serves `tosa.mul` too.
static Scalar applyScale(const Operands &o) {
  constexpr int64_t kDoubleRound = 1, kLeastShift = 2, kMostShift = 62;
  APInt value = widened(o.in[0]);
  int64_t shift = o.in[2].bits.getLimitedValue(kMostShift + 2);
  APInt round = APInt::getOneBitSet(kWide, shift).lshr(1);
  if (o.flags.choice == kDoubleRound && shift > 31)
    round += whole(value.isNegative() ? -(1 << 30) : 1 << 30, kWide).bits;
  APInt product = value * widened(o.in[1]),
        result = (product + round).ashr(shift);
  return o.openIf(shift < kLeastShift || shift > kMostShift ||
                      o.flags.choice > kDoubleRound ||
                      !product.isSignedIntN(63) ||
                      !result.isSignedIntN(std::min(o.to.width, 32U)),
                  result.sextOrTrunc(o.to.width));
}

static Scalar tosaMultiply(const Operands &o) {
  uint64_t shift = o.in.size() > 2 ? o.in[2].bits.getLimitedValue() : 0;
  if (o.to.format)
    return o.openIf(shift != 0, o.as("arith.mulf", o.in.take_front(2)));
  APInt product = widened(o.in[0]) * widened(o.in[1]);
  if (shift == 0)
    return o.openIf(o.from.isUnsigned || o.from.width == 1,
                    product.sextOrTrunc(o.to.width));
  if (shift > 63 || o.from.width != 32 || o.from.isUnsigned)
    return o.to.poison();
  return narrowed((product + APInt::getOneBitSet(kWide, shift - 1)).ashr(shift),
                  o);
}

static Scalar tosaNegate(const Operands &o) {
  if (o.in.size() != 3)
    unknown("this form of tosa.negate");
  // Only 8-bit integers may have zero points.
  bool isOpen = o.from.isUnsigned || o.from.width == 1 ||
                ((o.to.format || o.to.width != 8) &&
                 !(o.b().isZero() && o.in[2].bits.isZero()));
  if (o.to.format)
    return o.openIf(isOpen, o.as("arith.negf", o.in[0]));
  APInt value = widened(o.in[1]) - widened(o.in[0]) + widened(o.in[2]);
  return o.openIf(isOpen || !value.isSignedIntN(32),
                  clipped(value, o.to.width, /*isUnsigned=*/false));
}

void defineTosaScalars(ScalarTable &table) {
  using O = const Operands &;
  table.define("tosa.add", [](O o) {
    return likeArith(o, "arith.addi", "arith.addf", o.in);
  });
  table.define("tosa.sub", [](O o) {
    return likeArith(o, "arith.subi", "arith.subf", o.in);
  });
  table.define("tosa.intdiv", [](O o) {
    return likeArith(o, "arith.divsi", "arith.divf", o.in);
  });
  table.define("tosa.abs", [](O o) {
    return o.openIf(!o.to.format && o.a().isMinSignedValue(),
                    likeArith(o, "math.absi", "math.absf", o.in));
  });
  table.define("tosa.mul", tosaMultiply);
  table.define("tosa.negate", tosaNegate);
  table.define("tosa.pow", [](O o) {
    return o.openIf(!(o.x() > 0 || (o.x() == 0 && o.y() > 0)) ||
                        !std::isfinite(o.x() + o.y()),
                    o.as("math.powf", o.in));
  });
  table.define("tosa.maximum", [](O o) { return tosaExtreme(o, true, o.in); });
  table.define("tosa.minimum", [](O o) { return tosaExtreme(o, false, o.in); });
  table.define("tosa.equal", tosaCompare<0, 1>);
  table.define("tosa.greater", tosaCompare<4, 2>);
  table.define("tosa.greater_equal", tosaCompare<5, 3>);
  table.define("tosa.logical_left_shift",
               [](O o) { return o.as("arith.shli", o.in); });
  table.define("tosa.logical_right_shift",
               [](O o) { return o.as("arith.shrui", o.in); });
  table.define("tosa.arithmetic_right_shift", [](O o) {
    Scalar result = likeArith(o, "arith.shrsi", "", o.in);
    if (o.flags.choice && !result.isPoison && !o.b().isZero())
      result.bits += o.a()[o.b().getZExtValue() - 1];
    return result;
  });
  table.define("tosa.cast", tosaCast);
  table.define("tosa.apply_scale", applyScale);
}

static void clamp(Step &step) {
  Data in{step.in(0)};
  for (const char *bound : {"min_val", "max_val"})
    in.push_back(step.machine.constant(
        step.attribute(bound), cast<ShapedType>(step.type()).getElementType()));
  auto meaning = [](const Operands &o) {
    if (o.from.isUnsigned)
      return o.as("arith.minui",
                  {o.as("arith.maxui", o.in.take_front(2)), o.in[2]});
    return tosaExtreme(o, false,
                       {tosaExtreme(o, true, o.in.take_front(2)), o.in[2]});
  };
  applyElementwise(step, {meaning}, in);
}

static void rescale(Step &step) {
  if (step.op->getNumOperands() != 5)
    unknown("this form of tosa.rescale");
  Leaf from = step.machine.layouts.of(step.typeIn(0)).leaves[0],
       to = step.layout().leaves[0];
  bool isInUnsigned = step.integer("input_unsigned"),
       isOutUnsigned = step.integer("output_unsigned");
  if (from.format || to.format || from.isUnsigned > isInUnsigned ||
      to.isUnsigned > isOutUnsigned || to.width > 32 ||
      (isInUnsigned && (from.width > 16 || to.width > 16)) ||
      (isOutUnsigned && (from.width > 16 || to.width > 16)))
    unknown("this form of tosa.rescale");
  auto zeroPoint = [&](unsigned operand, bool isUnsigned) {
    if (step.machine.layouts.of(step.typeIn(operand)).leaves[0].isUnsigned >
        isUnsigned)
      unknown("this form of tosa.rescale");
    APInt bits = definite(step.in(operand).at(0)[0]);
    presume(bits.isZero() || bits.getBitWidth() == 8 ||
                (isUnsigned && bits.isSignMask()),
            "a zero point is not allowed");
    return widened(bits, isUnsigned);
  };
  APInt inZero = zeroPoint(3, isInUnsigned),
        outZero = zeroPoint(4, isOutUnsigned);
  presume(step.integer("scale32") || step.info.flags.choice == 0,
          "double rounding needs a scale of 32 bits");
  step.set(tabulate(step.in(0).shape, [&](Index at) {
    int64_t channel = step.integer("per_channel") ? at.back() : 0;
    Scalar value = step.in(0).at(at)[0];
    value.bits = widened(value, isInUnsigned) - inZero;
    const Scalar &multiplier = step.in(1).at(channel)[0],
                 &shift = step.in(2).at(channel)[0];
    Scalar scaled =
        step.machine.compute("tosa.apply_scale", {value, multiplier, shift},
                             step.info.flags, Leaf{32});
    scaled.isPoison |= multiplier.bits.isNegative() ||
                       (multiplier.width() > 16 &&
                        !value.bits.isSignedIntN(std::clamp<uint64_t>(
                            shift.bits.getLimitedValue(), 1, 32)));
    APInt sum = widened(scaled) + outZero;
    Scalar result = clipped(sum, to.width, isOutUnsigned);
    result.isPoison = scaled.isPoison || !sum.isSignedIntN(32);
    return Lanes{result};
  }));
}

static void lookUpInTable(Step &step) {
  const Datum &table = step.in(1);
  unsigned width = step.layout().leaves[0].width,
           inWidth = step.machine.layouts.of(step.typeIn(0)).leaves[0].width;
  presume(table.lanes.size() == (inWidth == 8 ? 256 : 513),
          "a table has another size");
  step.set(tabulate(step.in(0).shape, [&](Index at) {
    int64_t value = numberIn(step.in(0).at(at)[0]);
    if (inWidth == 8)
      return Lanes(table.at(value + 128));
    int64_t index = (value + 32768) >> 7, base = numberIn(table.at(index)[0]),
            slope = numberIn(table.at(index + 1)[0]) - base;
    Scalar result = whole(base * 128 + slope * (value & 127), width);
    result.isPoison = !llvm::isInt<16>(slope);
    return Lanes{result};
  }));
}

/// Gives each element of the result from the input's along one axis.
static void alongAxis(Step &step, bool keepsAxis,
                      function_ref<Scalar(ArrayRef<Scalar>)> combine) {
  const Datum &input = step.in(0);
  int64_t axis = step.integer("axis");
  presume(isInside(axis, input.shape.size()) && input.shape[axis] > 0,
          "there is no such dimension");
  Shape shape = input.shape;
  shape[axis] = 1;
  Datum made = tabulate(shape, [&](Index at) {
    Lanes terms;
    for (Shape place(at); place[axis] < input.shape[axis]; ++place[axis])
      terms.append(Lanes(input.at(place)));
    return Lanes{combine(terms)};
  });
  if (!keepsAxis)
    made.shape.erase(made.shape.begin() + axis);
  step.set(made);
}

static bool isOfUnsigned(Step &step) {
  return step.machine.layouts.of(step.typeIn(0)).leaves[0].isUnsigned;
}

Scalar foldWithTosaOp(Step &step, StringRef op, ArrayRef<Scalar> terms) {
  if (terms[0].format && op == "tosa.add")
    return reduce(step.machine, "add", terms);
  step.machine.spend(terms.size());
  Scalar sum = terms[0];
  Leaf leaf = Leaf::of(sum);
  leaf.isUnsigned = isOfUnsigned(step);
  for (const Scalar &term : terms.drop_front())
    sum = evaluate(
        *ScalarTable::get().find(op),
        {{sum, term}, leaf, leaf, step.info.flags, step.machine.isSource});
  return sum;
}

static void reduceAlongAxis(Step &step) {
  StringRef kind = step.name().drop_front(strlen("tosa.reduce_"));
  alongAxis(step, /*keepsAxis=*/true, [&](ArrayRef<Scalar> terms) {
    if (kind == "product")
      return reduce(step.machine, "mul", terms);
    return foldWithTosaOp(step,
                          kind == "sum"   ? "tosa.add"
                          : kind == "max" ? "tosa.maximum"
                          : kind == "min" ? "tosa.minimum"
                          : kind == "all" ? "tosa.logical_and"
                                          : "tosa.logical_or",
                          terms);
  });
}

static void argMax(Step &step) {
  alongAxis(step, /*keepsAxis=*/false, [&](ArrayRef<Scalar> terms) {
    Scalar index = step.layout().leaves[0].zero();
    const Scalar *best = nullptr;
    for (const Scalar &term : terms) {
      index.isPoison |= term.isPoison || term.error > 0 || term.width() == 1;
      bool isNaN = term.format && term.real().isNaN();
      if (isNaN && step.info.flags.choice)
        continue;
      if (!best || (term.format ? !best->real().isNaN() &&
                                      (isNaN || term.real() > best->real())
                    : isOfUnsigned(step) ? term.bits.ugt(best->bits)
                                         : term.bits.sgt(best->bits)))
        best = &term;
    }
    index.bits = whole(best ? best - terms.begin() : 0, index.width()).bits;
    index.isPoison |= !llvm::isIntN(index.width(), terms.size());
    return index;
  });
}

Shape tosaShapeIn(Step &step, unsigned operand) {
  Operation *maker = step.op->getNumOperands() > operand
                         ? step.op->getOperand(operand).getDefiningOp()
                         : nullptr;
  if (!maker || maker->getName().getStringRef() != "tosa.const_shape")
    unknown("a tosa shape that is not constant");
  return listIn(maker->getAttr("values"));
}

static void defineTosaMoves(OpTable &table) {
  table.define("tosa.reshape", [](Step &step) {
    Shape shape = tosaShapeIn(step, 1);
    if (int64_t *open = llvm::find(shape, -1); open != shape.end()) {
      *open = 1;
      presume(countOf(shape) > 0, "two shapes differ");
      *open = countOf(step.in(0).shape) / countOf(shape);
    }
    setReshaped(step, step.in(0), shape);
  });
  table.define("tosa.slice", [](Step &step) {
    Shape start = tosaShapeIn(step, 1), sizes = tosaShapeIn(step, 2);
    for (auto [size, first, whole] : llvm::zip(sizes, start, step.in(0).shape))
      size = size == -1 ? whole - first : size;
    step.set(sliceOf(step.in(0), start, sizes, Shape(sizes.size(), 1)));
  });
  table.define("tosa.pad", [](Step &step) {
    std::array<Shape, 2> sides;
    for (auto [at, size] : llvm::enumerate(tosaShapeIn(step, 1)))
      sides[at % 2].push_back(size);
    step.set(padded(step.in(0), sides[0], sides[1],
                    [&](Index) { return step.in(2).lanes; }));
  });
  table.define("tosa.tile", [](Step &step) {
    Shape shape = tosaShapeIn(step, 1);
    for (auto [size, own] : llvm::zip(shape, step.in(0).shape))
      size = times(size, own);
    step.set(tabulate(shape, [&](Index at) {
      Shape place(at);
      for (auto [index, own] : llvm::zip(place, step.in(0).shape))
        index %= own;
      return Lanes(step.in(0).at(place));
    }));
  });
  table.define("tosa.reverse", [](Step &step) {
    const Datum &input = step.in(0);
    int64_t axis = step.integer("axis");
    presume(isInside(axis, input.shape.size()), "there is no such dimension");
    step.set(tabulate(input.shape, [&](Index at) {
      Shape place(at);
      place[axis] = input.shape[axis] - 1 - at[axis];
      return Lanes(input.at(place));
    }));
  });
  table.define("tosa.transpose", [](Step &step) {
    presume(step.list("perms").size() == step.in(0).shape.size(),
            "two shapes differ");
    step.set(transposed(step.in(0), step.list("perms")));
  });
  table.define("tosa.gather", [](Step &step) {
    const Datum &values = step.in(0), &indices = step.in(1);
    presume(values.shape.size() == 3 && indices.shape.size() == 2 &&
                values.shape[0] == indices.shape[0],
            "two shapes differ");
    Datum made = tabulate(indices.shape, [&](Index at) {
      return Lanes(values.at({at[0], numberIn(indices.at(at)[0])}));
    });
    made.shape.push_back(values.shape[2]);
    step.set(made);
  });
  table.define("tosa.scatter", [](Step &step) {
    Datum made = step.in(0);
    SmallVector<Shape> written;
    forEachIndex(step.in(1).shape, [&](Index at) {
      Shape place{at[0], numberIn(step.in(1).at(at)[0])};
      presume(!llvm::is_contained(written, place),
              "two lanes are stored to one place");
      made.put(written.emplace_back(place), step.in(2).at(at));
    });
    step.set(made);
  });
}

void defineTosaOps(OpTable &table) {
  defineTosaMoves(table);
  table.define("tosa.const", [](Step &step) {
    step.set(step.machine.constant(step.attribute("values"), step.type()));
  });
  table.define("tosa.const_shape", [](Step &) {});
  table.define("tosa.clamp", clamp);
  table.define("tosa.rescale", rescale);
  table.define("tosa.table", lookUpInTable);
  table.define("tosa.argmax", argMax);
  table.define("tosa.reduce_sum tosa.reduce_product tosa.reduce_max "
               "tosa.reduce_min tosa.reduce_all tosa.reduce_any",
               reduceAlongAxis);
  table.define("tosa.cond_if", [](Step &step) {
    step.setAll(step.run(step.number(0) == 0, step.all(step.from(1))));
  });
  table.define("tosa.while_loop", [](Step &step) {
    Data carried = step.all(step.from(0));
    while (numberIn(step.run(0, carried)[0].lanes[0]) != 0)
      carried = step.run(1, carried);
    step.setAll(carried);
  });
}

} // namespace rollfuzz::semantics
