// What the meanings of ops are written with.

#include "src/semantics/Machine.h"

using namespace mlir;

namespace rollfuzz::semantics {

Data Step::all(ValueRange values) const {
  Data data;
  for (Value value : values)
    data.push_back(machine[value]);
  return data;
}

OperandRange Step::segment(unsigned group) const {
  Shape sizes = list("operandSegmentSizes");
  unsigned first = 0;
  for (int64_t size : Index(sizes).take_front(group))
    first += size;
  return op->getOperands().slice(first, sizes[group]);
}

Shape Step::numbers(ValueRange values) const {
  Shape made;
  for (Value value : values)
    for (const Scalar &lane : machine[value].lanes)
      made.push_back(numberIn(lane));
  return made;
}

Shape Step::mixed(Index fixed, ValueRange values) const {
  Shape made(fixed), given = numbers(values);
  size_t next = 0;
  for (int64_t &entry : made)
    if (ShapedType::isDynamic(entry) && next < given.size())
      entry = given[next++];
  return made;
}

View Step::view(unsigned operand) const {
  return viewIn(in(operand), typeIn(operand), machine.memory, machine.layouts);
}

int64_t Step::integer(StringRef name) const {
  APInt value = attribute<IntegerAttr>(name).getValue();
  return value.getBitWidth() == 1 ? value.getZExtValue() : numberIn(value);
}

Shape listIn(Attribute attribute) {
  if (auto wide = dyn_cast<DenseI64ArrayAttr>(attribute))
    return Shape(wide.asArrayRef());
  if (auto narrow = dyn_cast<DenseI32ArrayAttr>(attribute))
    return Shape(narrow.asArrayRef());
  Shape made;
  if (auto dense = dyn_cast<DenseIntElementsAttr>(attribute))
    for (const APInt &number : dense)
      made.push_back(numberIn(number));
  else if (auto array = dyn_cast<ArrayAttr>(attribute);
           array && llvm::all_of(array, llvm::IsaPred<IntegerAttr>))
    for (Attribute number : array)
      made.push_back(cast<IntegerAttr>(number).getValue().getSExtValue());
  else
    unknown("a list of the kind " + attribute.getAbstractAttribute().getName());
  return made;
}

Shape Step::list(StringRef name) const { return listIn(attribute(name)); }

StringRef Step::word(StringRef name) const {
  return machine.wordIn(info.attributes.get(name));
}

void Step::set(Datum value, unsigned result) const {
  const Layout &layout = machine.layouts.of(type(result));
  size_t count = layout.leaves.size();
  if (auto tensor = dyn_cast<TensorType>(type(result))) {
    count *= countOf(value.shape);
    if (tensor.hasRank()) {
      bool fits = tensor.getShape().size() == value.shape.size();
      for (auto [fixed, size] : llvm::zip(tensor.getShape(), value.shape))
        fits &= ShapedType::isDynamic(fixed) || fixed == size;
      require(fits, "a tensor is not as its type says");
    }
  } else {
    value.shape = layout.shape;
  }
  if (value.lanes.size() != count)
    unknown("this form of " + name());
  for (size_t at = 0; at < count; ++at) {
    const Leaf &leaf = layout.leaves[at % layout.leaves.size()];
    Scalar &lane = value.lanes[at];
    if (lane.width() != leaf.width)
      unknown("this form of " + name());
    lane.format = leaf.format;
    machine.madePoison |= lane.isPoison;
  }
  machine.spend(count / 2);
  machine[op->getResult(result)] = std::move(value);
}

void Step::setAll(Data values) const {
  if (values.size() < op->getNumResults())
    unknown("this form of " + name());
  for (unsigned result = 0; result < op->getNumResults(); ++result)
    set(std::move(values[result]), result);
}

void Step::setNumber(int64_t number, unsigned result) const {
  unsigned width = machine.layouts.of(type(result)).leaves[0].width;
  presume(llvm::isIntN(width, number), "an index overflows");
  set(whole(number, width), result);
}

void Step::setView(View view, unsigned result) const {
  set(valueOf(std::move(view), type(result), machine.memory, machine.layouts),
      result);
}

Elements::Elements(Machine &machine, Value value) : memory(machine.memory) {
  if (isa<BaseMemRefType>(value.getType()))
    view = viewIn(machine[value], value.getType(), memory, machine.layouts);
  else
    copy = machine[value];
  machine.spend(copy.lanes.size() / 4);
}

Lanes Elements::read(Index at) const {
  return view ? memory.load(view->addressOf(at), *view->element)
              : Lanes(copy.at(at));
}

void Elements::write(Index at, ArrayRef<Scalar> element) {
  if (view)
    memory.store(view->addressOf(at), *view->element, element);
  else
    copy.put(at, element);
}

/// Only tosa stretches a dimension of size 1.
static Shape commonShape(ArrayRef<Datum> in, bool stretches) {
  Shape shape;
  for (const Datum &operand : in) {
    if (shape.empty())
      shape = operand.shape;
    if (operand.shape.empty())
      continue;
    presume(shape.size() == operand.shape.size(), "two shapes differ");
    for (auto [common, size] : llvm::zip(shape, operand.shape)) {
      presume(common == size || (stretches && (common == 1 || size == 1)),
              "two shapes differ");
      common = common == 1 ? size : common;
    }
  }
  return shape;
}

/// Where the order of terms is open, a sum may be rounded otherwise. A maximum
/// is the same in any order, and so is a choice by comparing, but for NaN and
/// zeros.
static Flags flagsOf(const Step &step) {
  Flags flags = step.info.flags;
  if (!step.machine.reassociates)
    return flags;
  StringRef name = step.name();
  if (name.ends_with("cmpf") || name.ends_with("fcmp"))
    flags.noNaNs = flags.noSignedZeros = true;
  else if (!name.contains("max") && !name.contains("min"))
    flags.isLoose = true;
  return flags;
}

void applyElementwise(Step &step, const ScalarOp &scalar, ArrayRef<Datum> in) {
  Machine &machine = step.machine;
  if (step.op->getNumResults() == 1 && isa<BaseMemRefType>(step.typeIn(0)) &&
      step.type() != step.typeIn(0))
    unknown("a cast of a memref's elements");
  Shape shape = commonShape(in, step.name().starts_with("tosa."));
  SmallVector<Scalar, 4> element;
  auto gather = [&](Index at) {
    element.clear();
    for (const Datum &operand : in) {
      Shape own(at.take_front(operand.shape.size()));
      for (auto [index, size] : llvm::zip(own, operand.shape))
        index = size == 1 ? 0 : index;
      llvm::append_range(element, operand.at(own));
    }
  };
  Operands operands{{},
                    machine.layouts.of(step.typeIn(0)).leaves[0],
                    {},
                    flagsOf(step),
                    machine.isSource};
  for (unsigned result = 0; result < step.op->getNumResults(); ++result) {
    ArrayRef<Leaf> leaves = machine.layouts.of(step.type(result)).leaves;
    bool isTensor = isa<TensorType>(step.type(result));
    size_t count = countOf(shape);
    size_t parts = isTensor ? leaves.size() : leaves.size() / count;
    Datum made({}, shape);
    made.lanes.resize(count * parts);
    size_t next = 0;
    forEachIndex(shape, [&](Index at) {
      gather(at);
      operands.in = element;
      for (size_t part = 0; part < parts; ++part) {
        // A struct of vectors has all of one part ahead of the next.
        size_t lane = isTensor ? next * parts + part : part * count + next;
        operands.to = leaves[lane % leaves.size()];
        operands.part = result + part;
        made.lanes[lane] = evaluate(scalar, operands);
      }
      ++next;
    });
    machine.spend(count);
    step.set(std::move(made), result);
  }
}

void applyElementwise(Step &step) {
  Machine &machine = step.machine;
  auto isScalar = [](Type type) { return type.isIntOrIndexOrFloat(); };
  if (step.op->getNumResults() != 1 || !isScalar(step.type()) ||
      !llvm::all_of(step.op->getOperandTypes(), isScalar))
    return applyElementwise(step, *step.info.scalar, step.all(step.from(0)));
  // Most ops are of this kind, and need no walk over a shape.
  Lanes in;
  for (Value operand : step.from(0))
    in.push_back(machine[operand].lanes[0]);
  Operands operands{in, machine.layouts.of(step.typeIn(0)).leaves[0],
                    step.layout().leaves[0], flagsOf(step), machine.isSource};
  machine.spend(1);
  step.set(evaluate(*step.info.scalar, operands));
}

uint64_t allocateVariable(Step &step, const Layout &layout,
                          Memory::Place place) {
  Memory::Block &block = step.machine.memory.allocate(layout.size);
  block.place = place;
  step.set(whole(block.start, 64));
  step.machine.spend(layout.size / 32);
  return block.start;
}

void reinterpretBits(Step &step) {
  const Datum &source = step.in(0);
  ArrayRef<Leaf> leaves = step.layout().leaves;
  if (source.lanes.empty())
    return step.set(source);
  unsigned from = source.lanes[0].width(), to = leaves[0].width;
  APInt bits(from * source.lanes.size(), 0), poison = bits;
  for (auto [at, lane] : llvm::enumerate(source.lanes)) {
    bits.insertBits(lane.bits, at * from);
    // The bits of a NaN are open.
    if (lane.isPoison || (step.machine.isSource && lane.format &&
                          (lane.error > 0 || lane.real().isNaN())))
      poison.setBits(at * from, (at + 1) * from);
  }
  Datum made({}, source.shape);
  for (unsigned at = 0; at + to <= bits.getBitWidth(); at += to) {
    Scalar &lane =
        made.lanes.emplace_back(bits.extractBits(to, at), leaves[0].format);
    // Ops differ in what they make of a signaling NaN.
    lane.isPoison =
        !poison.extractBits(to, at).isZero() ||
        (step.machine.isSource && lane.format && lane.real().isSignaling());
  }
  step.set(std::move(made));
}

} // namespace rollfuzz::semantics
