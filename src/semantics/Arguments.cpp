#include "src/semantics/Arguments.h"

#include <cmath>

using namespace mlir;

namespace rollfuzz::semantics {

static APInt drawBits(unsigned width, Random &random) {
  SmallVector<uint64_t> words((width + 63) / 64);
  for (uint64_t &word : words)
    word = random.next();
  return {width, words};
}

static Scalar nearest(double value, const Leaf &leaf) {
  return rounded(APFloat(value), {{}, leaf, leaf, {}, /*isSource=*/false});
}

static APInt drawEdgeInteger(unsigned width, Random &random) {
  auto of = [&](int64_t number) { return whole(number, width).bits; };
  APInt nudge = of(random.oneOf({0, 0, 1, -1}));
  switch (random.below(10)) {
  case 0:
    return APInt::getSignedMinValue(width);
  case 1:
    return APInt::getSignedMaxValue(width) + nudge + nudge;
  case 2:
  case 3:
    return of(random.between(-2, 2));
  case 4:
    return of(random.between(-9, 9));
  case 5:
    return of(random.percent(50) ? width : random.below(width)) + nudge;
  case 6:
    // Small, but for bits that a narrower type would lose.
    return of((int64_t{1} << random.oneOf({8, 16, 31, 32, 32})) +
              random.between(-1, 3));
  case 7:
    return APInt::getOneBitSet(width, random.below(width)) *
               of(random.oneOf({1, -1})) +
           nudge;
  case 8:
    return drawBits(width, random).ashr(random.below(width));
  default:
    return drawBits(width, random);
  }
}

static Scalar drawEdgeFloat(const Leaf &leaf, Random &random) {
  double sign = random.oneOf({1, -1});
  int precision = APFloat::semanticsPrecision(*leaf.format);
  auto nudged = [&](Scalar near) {
    if (!near.real().isZero() && near.real().isFinite() && leaf.width <= 64)
      near.bits += whole(random.oneOf({0, 0, 1, -1}), leaf.width).bits;
    return near;
  };
  auto withSign = [&](const APFloat &size) {
    return leaf.width > 64 ? Scalar(size)
                           : nearest(sign * Scalar(size).toDouble(), leaf);
  };
  switch (random.below(12)) {
  case 0:
  case 1:
    return nearest(sign * 0, leaf);
  case 2:
    return nearest(sign * INFINITY, leaf);
  case 3:
    return nearest(std::copysign(NAN, sign), leaf);
  case 4:
    return withSign(random.oneOf(
        {APFloat::getLargest(*leaf.format), APFloat::getSmallest(*leaf.format),
         APFloat::getSmallestNormalized(*leaf.format)}));
  case 5:
    return nudged(nearest(sign * (random.small(4) + 0.5), leaf));
  case 6:
    return nearest(sign * random.between(1, 3), leaf);
  case 7:
    // Where an integer type, or this format's fractions, end.
    return nudged(
        nearest(std::ldexp(sign, random.oneOf({0, 7, 8, 15, 16, 31, 31, 32, 63,
                                               64, precision - 1, precision})),
                leaf));
  case 8:
  case 9:
    return nearest(
        std::ldexp(sign * random.between(512, 1023), random.between(-22, 4)),
        leaf);
  default:
    break;
  }
  if (leaf.width > 64)
    return nearest(std::ldexp(sign * random.next(), random.between(-200, 100)),
                   leaf);
  // Often halfway between two floats of a narrower format.
  APInt bits = drawBits(leaf.width, random);
  if (unsigned tie = random.below(precision); random.percent(30)) {
    bits.clearLowBits(tie);
    bits.setBit(tie);
  }
  return {bits, leaf.format};
}

Scalar drawEdge(const Leaf &leaf, Random &random) {
  if (!leaf.format)
    return drawEdgeInteger(leaf.width, random);
  Scalar drawn = drawEdgeFloat(leaf, random);
  // Ops differ in what they make of a signaling NaN.
  return drawn.real().isSignaling() ? Scalar(drawn.real().makeQuiet()) : drawn;
}

static constexpr size_t kExtremes = 5;

/// Where a wrong neutral value or a wrong bound shows.
static Scalar extremeOf(const Leaf &leaf, size_t which) {
  if (leaf.format)
    return nearest(
        std::array<double, kExtremes>{-INFINITY, INFINITY, -0.0, 0, NAN}[which],
        leaf);
  return std::array{APInt::getSignedMinValue(leaf.width),
                    APInt::getSignedMaxValue(leaf.width),
                    APInt::getAllOnes(leaf.width), APInt::getZero(leaf.width),
                    APInt(leaf.width, 1)}[which];
}

ArgumentDrawer::ArgumentDrawer(Operation *function, Layouts &layouts)
    : types(function->getRegion(0).getArgumentTypes()), layouts(layouts) {
  constexpr size_t kMostConstants = 64;
  auto note = [&](const Scalar &constant) {
    if (constants.size() < kMostConstants && constant.width() > 1)
      constants.push_back(constant);
  };
  function->walk([&](Operation *op) {
    hasShapes |= llvm::any_of(op->getOperandTypes(),
                              llvm::IsaPred<TensorType, BaseMemRefType>);
    for (Type type : llvm::concat<Type>(llvm::to_vector(op->getOperandTypes()),
                                        llvm::to_vector(op->getResultTypes())))
      if (auto vector = dyn_cast<VectorType>(type))
        for (int64_t size : vector.getShape())
          longestVector = std::max(
              longestVector, std::min<int64_t>(size, 1024) *
                                 (vector.isScalable() ? kVectorScale : 1));
    for (NamedAttribute each : op->getAttrDictionary()) {
      Attribute value = each.getValue();
      if (auto number = dyn_cast<IntegerAttr>(value))
        note(number.getValue());
      else if (auto real = dyn_cast<FloatAttr>(value))
        note(real.getValue());
      else if (auto list = dyn_cast<DenseI64ArrayAttr>(value))
        for (int64_t entry : list.asArrayRef())
          note(whole(entry, 64));
      else if (auto dense = dyn_cast<DenseIntElementsAttr>(value);
               dense && dense.size() <= 8)
        for (const APInt &entry : dense)
          note(entry);
    }
  });
}

Lanes ArgumentDrawer::drawLanes(const Layout &element, int64_t count,
                                bool isPosition) {
  size_t total = countOf({count, static_cast<int64_t>(element.leaves.size())});
  // A mask is empty, full, on up to some lane, or on here and there.
  size_t lanesOn = random.oneOf<size_t>({0, total, random.below(total + 1)});
  bool isRagged = random.percent(40);
  // A reduction or a window meets an edge only if all of its lanes have it.
  bool isUniform = total > 1 && percentEdges > 0 && random.percent(20);
  // Some trials give each argument an extreme: first all the same one, and then
  // so that any two near arguments get every pair.
  constexpr unsigned kOneIn = 8;
  bool isExtreme = trialNumber % kOneIn == kOneIn - 1 && !isPosition &&
                   trialNumber / kOneIn < kExtremes * kExtremes;
  size_t round = trialNumber / kOneIn,
         extreme = (round + round / kExtremes * drawn.size()) % kExtremes;
  int edges = isPosition && random.percent(75) ? 0 : percentEdges;
  auto drawLane = [&](const Leaf &leaf, size_t at) -> Scalar {
    if (leaf.isPointer)
      unknown("what a pointer among the arguments points at");
    if (leaf.width == 1)
      return truth(isRagged ? random.percent(50) : at < lanesOn);
    if (isExtreme)
      return extremeOf(leaf, extreme);
    if (isUniform && random.percent(60))
      return extremeOf(leaf, random.below(kExtremes));
    if (!random.percent(edges))
      return leaf.format  ? nearest(random.between(-24, 24) / 4.0, leaf)
             : isPosition ? whole(random.small(8), leaf.width)
                          : whole(random.between(commonSize % 2 ? -9 : 0, 9),
                                  leaf.width);
    Lanes &others = random.percent(60) ? constants : drawn;
    if (others.empty() || random.percent(75))
      return drawEdge(leaf, random);
    Scalar other = random.oneOf(others);
    if (other.format != leaf.format || (leaf.format && other.real().isNaN()))
      return drawEdge(leaf, random);
    if (leaf.format)
      return random.percent(70) ? other : nearest(-other.toDouble(), leaf);
    return other.bits.sextOrTrunc(leaf.width) +
           whole(random.oneOf<int64_t>({0, 0, 0, 1, -1, int64_t{1} << 32}),
                 leaf.width)
               .bits;
  };
  Lanes lanes;
  for (size_t at = 0; at < total; ++at) {
    const Leaf &leaf = element.leaves[at % element.leaves.size()];
    bool repeats = isUniform && at > 0 && leaf.width > 1 &&
                   leaf.width == lanes[0].width() &&
                   leaf.format == lanes[0].format;
    lanes.push_back(repeats ? Scalar(lanes[0]) : drawLane(leaf, at));
  }
  if (!lanes.empty())
    drawn.push_back(lanes[0]);
  return lanes;
}

Shape ArgumentDrawer::drawShape(ShapedType type) {
  Shape shape = type.hasRank() ? Shape(type.getShape())
                               : Shape(commonSize % 3, ShapedType::kDynamic);
  // Room for the function's vectors, as long as the whole stays small.
  constexpr int64_t kMostElements = 1024;
  int64_t count = 1;
  for (int64_t &size : llvm::reverse(shape)) {
    if (ShapedType::isDynamic(size) && commonSize > 3 && longestVector > 1 &&
        count <= kMostElements / longestVector)
      size = longestVector + random.between(0, 4);
    else if (ShapedType::isDynamic(size))
      size = random.percent(80) ? commonSize : random.between(0, 5);
    count = times(count, size);
  }
  return shape;
}

Datum ArgumentDrawer::drawMemRef(MemRefType type, Memory &memory) {
  const Layout &element = layouts.ofElement(type);
  if (element.leaves.empty() ||
      (element.leaves[0].width > 1 && element.leaves[0].width % 8 != 0))
    unknown("how a memref packs elements that are not whole bytes");
  auto [strides, offset] = stridesAndOffsetOf(type);
  View view{{},
            0,
            ShapedType::isDynamic(offset) ? random.small(3) : offset,
            drawShape(type),
            strides,
            &element};
  // Past the last element that the dimensions so far reach.
  int64_t reach = 1;
  for (size_t dim = strides.size(); dim-- > 0;) {
    int64_t &stride = view.strides[dim];
    if (ShapedType::isDynamic(stride))
      stride = reach + (type.getLayout().isIdentity() ? 0 : random.small(2));
    if (stride < 0 || view.offset < 0)
      unknown("a memref that runs backwards");
    reach =
        plus(reach, times(stride, std::max<int64_t>(view.sizes[dim], 1) - 1));
  }
  int64_t count = countOf(plus(view.offset, reach));
  View buffer = View::allocate(memory, count, element);
  buffer.write(memory, {drawLanes(element, count, false), count});
  view.allocated = buffer.allocated;
  view.aligned = buffer.aligned;
  llvm::DenseSet<uint64_t> places;
  if (!view.isRowMajor())
    forEachIndex(view.sizes, [&](Index at) {
      presume(places.insert(view.addressOf(at)).second,
              "two elements of a memref share their place");
    });
  view.conformTo(type);
  return view.describe(layouts.indexWidth);
}

Datum ArgumentDrawer::drawValue(Type type, Memory &memory) {
  if (auto memref = dyn_cast<MemRefType>(type))
    return drawMemRef(memref, memory);
  if (auto unranked = dyn_cast<UnrankedMemRefType>(type)) {
    auto ranked =
        MemRefType::get(drawShape(unranked), unranked.getElementType());
    return valueOf(viewIn(drawMemRef(ranked, memory), ranked, memory, layouts),
                   type, memory, layouts);
  }
  const Layout &layout = layouts.of(type);
  auto tensor = dyn_cast<TensorType>(type);
  Shape shape = tensor ? drawShape(tensor) : layout.shape;
  return {drawLanes(layout, tensor ? countOf(shape) : 1,
                    hasShapes && type.isIndex()),
          shape};
}

Trial ArgumentDrawer::draw(unsigned number) {
  // The plainest come first, since a report shows the first that differs.
  constexpr std::array kPercentEdges{0, 50, 90, 10, 100, 70};
  random = Random(trialNumber = number);
  percentEdges = kPercentEdges[number % kPercentEdges.size()];
  commonSize = random.oneOf({1, 2, 2, 3, 3, 4, 4, 5});
  drawn.clear();
  Trial trial;
  for (Type type : types)
    trial.arguments.push_back(drawValue(type, trial.memory));
  return trial;
}

} // namespace rollfuzz::semantics
