// The ops of emitc, which mean what C's operators do.

#include "src/semantics/Machine.h"

using namespace mlir;

namespace rollfuzz::semantics {

static bool isUnsignedInC(const Leaf &leaf) {
  return leaf.isUnsigned || leaf.width == 1;
}

static Scalar convertAsC(const Operands &o) {
  if (o.to.width == 1)
    return truth(o.from.format ? !o.in[0].real().isZero() : !o.a().isZero());
  if (o.from.format)
    return o.as(o.to.format       ? "arith.truncf"
                : o.to.isUnsigned ? "arith.fptoui"
                                  : "arith.fptosi",
                o.in[0]);
  if (o.to.format)
    return o.as(isUnsignedInC(o.from) ? "arith.uitofp" : "arith.sitofp",
                o.in[0]);
  return o.as(isUnsignedInC(o.from) ? "arith.extui" : "arith.extsi", o.in[0]);
}

/// What is narrower than `int` is computed as one, and then converted.
static Scalar operateAsC(const Operands &o, StringRef onSigned,
                         StringRef onUnsigned, StringRef onFloats) {
  constexpr unsigned kInt = 32;
  if (o.in[1].format != o.from.format || (o.from.format && onFloats.empty()) ||
      o.in[1].width() != o.from.width)
    unknown("C's conversions between operands");
  if (o.from.format)
    return o.as(onFloats, o.in);
  Operands wide = o;
  wide.to = o.from.width < kInt ? Leaf{kInt} : o.from;
  Scalar left = convertAsC(wide);
  wide.in = o.in.drop_front();
  Scalar right = convertAsC(wide);
  wide.flags.noSignedWrap = !wide.to.isUnsigned && onSigned != "arith.shli";
  Scalar result =
      wide.as(wide.to.isUnsigned ? onUnsigned : onSigned, {left, right});
  return o.poisonIf(result.isPoison, convertAsC({result, wide.to, o.to}));
}

static Scalar compareAsC(const Operands &o) {
  // EmitC's order is eq, ne, lt, le, gt, ge.
  constexpr std::array kOnFloats{1, 13, 4, 5, 2, 3};
  constexpr int kFirstOrdered = 2, kToUnsigned = 4;
  if (o.flags.choice >= static_cast<int64_t>(kOnFloats.size()) ||
      o.in[1].format != o.from.format || o.in[1].width() != o.from.width)
    unknown("this form of emitc.cmp");
  Operands chosen = o;
  if (o.from.format)
    chosen.flags.choice = kOnFloats[o.flags.choice];
  else if (isUnsignedInC(o.from) && o.flags.choice >= kFirstOrdered)
    chosen.flags.choice += kToUnsigned;
  return chosen.as(o.from.format ? "arith.cmpf" : "arith.cmpi", o.in);
}

static bool isTrueInC(const Scalar &scalar) {
  return scalar.format ? !scalar.real().isZero() : !scalar.bits.isZero();
}

void defineEmitCScalars(ScalarTable &table) {
  using O = const Operands &;
  table.define("emitc.cast", convertAsC);
  table.define("emitc.cmp", compareAsC);
  table.define("emitc.add", [](O o) {
    return operateAsC(o, "arith.addi", "arith.addi", "arith.addf");
  });
  table.define("emitc.sub", [](O o) {
    return operateAsC(o, "arith.subi", "arith.subi", "arith.subf");
  });
  table.define("emitc.mul", [](O o) {
    return operateAsC(o, "arith.muli", "arith.muli", "arith.mulf");
  });
  table.define("emitc.div", [](O o) {
    return operateAsC(o, "arith.divsi", "arith.divui", "arith.divf");
  });
  table.define("emitc.rem", [](O o) {
    return operateAsC(o, "arith.remsi", "arith.remui", "");
  });
  table.define("emitc.bitwise_left_shift", [](O o) {
    return operateAsC(o, "arith.shli", "arith.shli", "");
  });
  table.define("emitc.bitwise_right_shift", [](O o) {
    return operateAsC(o, "arith.shrsi", "arith.shrui", "");
  });
  table.define("emitc.unary_minus", [](O o) {
    return o.as(o.from.format ? "arith.negf" : "spirv.SNegate", o.in);
  });
  table.define("emitc.logical_and", [](O o) {
    return truth(isTrueInC(o.in[0]) && isTrueInC(o.in[1]));
  });
  table.define("emitc.logical_or", [](O o) {
    return truth(isTrueInC(o.in[0]) || isTrueInC(o.in[1]));
  });
  table.define("emitc.logical_not",
               [](O o) { return truth(!isTrueInC(o.in[0])); });
}

static void subscript(Step &step) {
  Shape at = step.numbers(step.from(1));
  auto array = dyn_cast<ShapedType>(step.typeIn(0));
  require(!array || isInside(at, array.getShape()),
          "an index is out of bounds");
  int64_t place = 0;
  for (auto [index, stride] :
       llvm::zip(at, array ? rowMajorStrides(array.getShape()) : Shape{1}))
    place = plus(place, times(index, stride));
  uint64_t size = step.machine.layouts.of(step.layout().pointee).size;
  step.set(whole(plus(step.number(0), times(place, size)), 64));
}

static void callOpaque(Step &step) {
  StringRef name = step.attribute<StringAttr>("callee");
  auto words = step.info.attributes.getAs<ArrayAttr>("args");
  if (name == "sizeof" && words && words.size() == 1 && isa<TypeAttr>(words[0]))
    return step.setNumber(
        step.machine.layouts.of(cast<TypeAttr>(words[0]).getValue()).size);
  if (step.machine.isSource || words)
    unknown("a call of an outside function");
  callLibrary(step, name);
}

void defineEmitCOps(OpTable &table) {
  table.define("emitc.variable", [](Step &step) {
    Type type = step.layout().pointee;
    if (!type)
      unknown("this form of " + step.name());
    const Layout &layout = step.machine.layouts.of(type);
    uint64_t address = allocateVariable(step, layout);
    if (Attribute value = step.attribute("value");
        textOf(value) != R"(#emitc.opaque<"">)")
      step.machine.memory.store(address, layout,
                                step.machine.constant(value, type).lanes);
  });
  table.define("emitc.subscript", subscript);
  table.define("emitc.address_of emitc.dereference",
               [](Step &step) { step.set(step.in(0)); });
  table.define("emitc.do", [](Step &step) {
    do
      step.run(0);
    while (!definite(step.run(1)[0].lanes[0]).isZero());
  });
  table.define("emitc.expression", [](Step &step) {
    step.setAll(step.run(0, step.all(step.from(0))));
  });
  table.define("emitc.call_opaque", callOpaque);
}

} // namespace rollfuzz::semantics
