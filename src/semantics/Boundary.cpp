// How a value passes between a type and what a conversion has made of it: at a
// function's arguments and results, and at a cast that the conversion left.

#include "src/semantics/Machine.h"

#include "mlir/IR/Dialect.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace rollfuzz::semantics {

Data Machine::regroup(ArrayRef<Datum> from, TypeRange types) {
  Data made;
  size_t taken = 0;
  for (Type type : types) {
    Datum &next = made.emplace_back();
    const Layout &layout = layouts.of(type);
    if (from.empty())
      unknown("a function that gives fewer results than it says");
    if (isa<TensorType>(type)) {
      next = from.front();
      from = from.drop_front();
    } else {
      next.shape = layout.shape;
      while (next.lanes.size() < layout.leaves.size()) {
        next.lanes.push_back(from.front().lanes[taken]);
        if (++taken == from.front().lanes.size()) {
          from = from.drop_front();
          taken = 0;
        }
      }
    }
    for (auto [at, lane] : llvm::enumerate(next.lanes))
      lane.format = layout.leaves[at % layout.leaves.size()].format;
  }
  return made;
}

/// Whether two shaped types hold their elements alike. A memref or a tensor may
/// have been packed, split or laid out anew.
static bool areShapedAlike(Type left, Type right, Layouts &layouts) {
  if (isa<TensorType>(left) != isa<TensorType>(right))
    return false;
  auto first = dyn_cast<ShapedType>(left), second = dyn_cast<ShapedType>(right);
  if (!first || !second || isa<VectorType>(left) || isa<VectorType>(right))
    return true;
  auto memref = dyn_cast<MemRefType>(left), other = dyn_cast<MemRefType>(right);
  return isa<BaseMemRefType>(left) == isa<BaseMemRefType>(right) &&
         first.hasRank() == second.hasRank() &&
         (!first.hasRank() || first.getShape() == second.getShape()) &&
         (!memref || (other && memref.getLayout() == other.getLayout())) &&
         haveSameLanes(first.getElementType(), second.getElementType(),
                       layouts);
}

bool haveSameLanes(TypeRange left, TypeRange right, Layouts &layouts) {
  bool hasPairs = left.size() == right.size();
  for (size_t at = 0; hasPairs && at < left.size(); ++at)
    if (!areShapedAlike(left[at], right[at], layouts))
      return false;
  std::array<SmallVector<Leaf>, 2> leaves;
  for (size_t side : {0, 1}) {
    for (Type type : side ? right : left) {
      const Layout &layout = layouts.of(type);
      if (layout.leaves.empty() || (isa<TensorType>(type) && !hasPairs))
        return false;
      llvm::append_range(leaves[side], layout.leaves);
    }
  }
  return std::equal(leaves[0].begin(), leaves[0].end(), leaves[1].begin(),
                    leaves[1].end(), [](const Leaf &a, const Leaf &b) {
                      return a.width == b.width && a.isPointer == b.isPointer &&
                             (a.format == b.format || !a.format || !b.format);
                    });
}

/// Whether the pointer may stand for the start of the memref's buffer.
static bool pointsAtElements(Type pointer, Type type, Layouts &layouts) {
  auto memref = dyn_cast<MemRefType>(type);
  const Layout &own = layouts.of(pointer);
  if (!memref || own.leaves.size() != 1 || !own.leaves[0].isPointer)
    return false;
  if (pointer.getDialect().getNamespace() != "spirv")
    return memref.hasStaticShape() && memref.getLayout().isIdentity();
  // SPIR-V packs narrow integers into words, lowest first, as memory does.
  Leaf element = layouts.ofElement(memref).leaves[0],
       word = layouts.of(own.pointee).leaves[0];
  return (element.width == 1 || element.width % 8 == 0) &&
         (element.width == word.width ||
          (!word.format && !element.format &&
           !memref.getElementType().isIndex() && element.width < word.width &&
           layouts.ofElement(memref).leaves.size() == 1));
}

static Datum pointerTo(const View &view, Type type, Machine &machine) {
  if (type.getDialect().getNamespace() == "spirv") {
    Memory::Block &block = machine.memory.find(view.aligned);
    block.bytes.resize(llvm::alignTo(block.bytes.size(), sizeof(uint32_t)));
    block.states.resize(block.bytes.size());
  }
  return whole(view.aligned, 64);
}

static Datum memRefAt(const Scalar &address, MemRefType type,
                      Layouts &layouts) {
  auto [strides, offset] = stridesAndOffsetOf(type);
  if (!type.hasStaticShape() || ShapedType::isDynamic(offset) ||
      llvm::any_of(strides, ShapedType::isDynamic))
    unknown(kNoConvention);
  return View{address, definite(address).getZExtValue(), offset,
              Shape(type.getShape()), strides}
      .describe(layouts.indexWidth);
}

/// Whether `halves` is `wide` with each integer as a vector of two.
static bool isHalved(Type wide, Type halves) {
  if (auto memref = dyn_cast<MemRefType>(wide))
    return isa<MemRefType>(halves) &&
           halves == memref.clone(getElementTypeOrSelf(halves)) &&
           isHalved(memref.getElementType(), getElementTypeOrSelf(halves));
  auto integer = dyn_cast<IntegerType>(getElementTypeOrSelf(wide));
  auto vector = dyn_cast<VectorType>(wide);
  if (!integer || integer.getWidth() % 16 != 0 ||
      (vector ? vector.isScalable() : wide != integer))
    return false;
  Shape shape(vector ? vector.getShape() : Index());
  shape.push_back(2);
  return halves ==
         VectorType::get(shape, IntegerType::get(wide.getContext(),
                                                 integer.getWidth() / 2));
}

/// The low half comes first.
static Lanes resized(ArrayRef<Scalar> lanes, unsigned width) {
  Lanes made;
  for (size_t at = 0; at < lanes.size(); ++at) {
    Scalar own = lanes[at];
    if (own.width() < width) {
      own.bits = lanes[++at].bits.concat(own.bits);
      own.isPoison |= lanes[at].isPoison;
    }
    for (unsigned first = 0; first < own.width(); first += width)
      made.emplace_back(own.bits.extractBits(width, first)).isPoison =
          own.isPoison;
  }
  return made;
}

static bool isNarrowerInteger(Type narrow, Type wide) {
  auto integer = dyn_cast<IntegerType>(getElementTypeOrSelf(narrow));
  Type other = getElementTypeOrSelf(wide);
  return integer && integer.getWidth() > 1 && integer.getWidth() < 32 &&
         other.isInteger(32) && !isa<BaseMemRefType, TensorType>(narrow) &&
         !isa<BaseMemRefType, TensorType>(wide);
}

static Datum convertOne(Datum value, Type from, Type to, Machine &machine) {
  Layouts &layouts = machine.layouts;
  if (haveSameLanes(from, to, layouts))
    return machine.regroup(value, to)[0];
  if (machine.isSource)
    unknown(kNoConvention);
  const Layout &given = layouts.of(from), &wanted = layouts.of(to);
  auto view = [&] { return viewIn(value, from, machine.memory, layouts); };
  if (isa<TensorType>(from) && isa<BaseMemRefType>(to) &&
      getElementTypeOrSelf(from) == getElementTypeOrSelf(to)) {
    View buffer = View::allocate(machine.memory, value.shape, given);
    buffer.write(machine.memory, value);
    return valueOf(buffer, to, machine.memory, layouts);
  }
  if (isa<BaseMemRefType>(from) && isa<TensorType>(to) &&
      getElementTypeOrSelf(from) == getElementTypeOrSelf(to))
    return view().read(machine.memory);
  if (pointsAtElements(to, from, layouts))
    return pointerTo(view(), to, machine);
  if (pointsAtElements(from, to, layouts))
    return memRefAt(value.lanes[0], cast<MemRefType>(to), layouts);
  if (isHalved(from, to) || isHalved(to, from))
    return isa<MemRefType>(to)
               ? value
               : Datum(resized(value.lanes, wanted.leaves[0].width),
                       wanted.shape);
  if (!machine.widensIntegers || given.leaves.size() != wanted.leaves.size() ||
      !(isNarrowerInteger(from, to) || isNarrowerInteger(to, from)))
    unknown(kNoConvention);
  // As its constants and its loads are.
  unsigned width = wanted.leaves[0].width;
  for (Scalar &lane : value.lanes)
    lane.bits = given.leaves[0].isUnsigned ? lane.bits.zextOrTrunc(width)
                                           : lane.bits.sextOrTrunc(width);
  return {value.lanes, wanted.shape};
}

Data Machine::convert(ArrayRef<Datum> values, TypeRange from, TypeRange to) {
  if (from == to && values.size() == to.size())
    return Data(values);
  if (haveSameLanes(from, to, layouts))
    return regroup(values, to);
  if (from.size() != to.size() || values.size() != to.size())
    unknown(kNoConvention);
  Data made;
  for (size_t at = 0; at < values.size(); ++at)
    made.push_back(convertOne(values[at], from[at], to[at], *this));
  return made;
}

} // namespace rollfuzz::semantics
