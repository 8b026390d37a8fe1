// The ops of vector that read or write a memref or a tensor.

#include "src/semantics/Machine.h"

using namespace mlir;

namespace rollfuzz::semantics {

/// No document says whether lanes that are not whole bytes are packed.
static Elements baseOf(Step &step, unsigned operand) {
  Type element = cast<ShapedType>(step.typeIn(operand)).getElementType();
  const Layout &layout = step.machine.layouts.of(element);
  if (isa<VectorType>(element))
    unknown(step.name() + " on a memref of vectors");
  if (isa<BaseMemRefType>(step.typeIn(operand)) &&
      layout.size * 8 != layout.leaves[0].width)
    unknown(step.name() + " on elements that are not whole bytes");
  return {step.machine, step.op->getOperand(operand)};
}

/// `start`, moved along its last dimensions.
static Shape movedBy(Index start, Index by) {
  if (by.size() > start.size())
    unknown("a vector of a higher rank than its memref");
  Shape place(start);
  for (auto [index, step] : llvm::zip(llvm::reverse(place), llvm::reverse(by)))
    index = plus(index, step);
  return place;
}

/// These ops take the lanes of a row to be neighbours in memory.
static Elements rowsOf(Step &step, unsigned operand) {
  Elements base = baseOf(step, operand);
  if (base.view && !base.view->strides.empty())
    presume(base.view->strides.back() == 1 || !step.machine.isSource,
            "a vector's lanes are not contiguous");
  return base;
}

void loadVector(Step &step, Index start) {
  if (cast<ShapedType>(step.typeIn(0)).getElementType() == step.type())
    return step.set(
        {Elements(step.machine, step.op->getOperand(0)).read(start)});
  Elements base = rowsOf(step, 0);
  step.set(tabulate(step.layout().shape,
                    [&](Index at) { return base.read(movedBy(start, at)); }));
}

void storeVector(Step &step, Index start) {
  const Datum &value = step.in(0);
  if (cast<ShapedType>(step.typeIn(1)).getElementType() == step.typeIn(0))
    return Elements(step.machine, step.op->getOperand(1))
        .write(start, value.lanes);
  Elements base = rowsOf(step, 1);
  forEachIndex(value.shape,
               [&](Index at) { base.write(movedBy(start, at), value.at(at)); });
}

/// For the ops whose operands are a base, its indices, perhaps a vector of
/// offsets, a mask, and a vector. Visits each lane that is enabled.
static void forEachEnabled(Step &step,
                           function_ref<void(Index lane, Index place)> visit) {
  StringRef name = step.name();
  bool hasOffsets = name == "vector.gather" || name == "vector.scatter";
  bool isPacked = name == "vector.expandload" || name == "vector.compressstore";
  unsigned last = step.op->getNumOperands() - 1;
  Shape start = step.numbers(step.from(1).drop_back(hasOffsets ? 3 : 2));
  const Datum &mask = step.in(last - 1);
  if (isPacked && mask.shape.size() != 1)
    unknown("this form of " + name);
  int64_t enabled = 0;
  forEachIndex(mask.shape, [&](Index at) {
    if (!isEnabled(&mask, at) || !isEnabled(step.machine.mask, at))
      return;
    if (hasOffsets) {
      const Scalar &offset = step.in(last - 2).at(at)[0];
      presume(numberIn(offset) >= 0 || offset.width() >= 32 ||
                  !step.machine.isSource,
              "a narrow offset may be unsigned");
      visit(at, movedBy(start, numberIn(offset)));
    } else {
      visit(at, isPacked ? movedBy(start, enabled++) : movedBy(start, at));
    }
  });
}

static void maskedLoad(Step &step) {
  Elements base = baseOf(step, 0);
  Datum made = step.in(step.op->getNumOperands() - 1);
  forEachEnabled(
      step, [&](Index lane, Index place) { made.put(lane, base.read(place)); });
  step.set(made);
}

static void maskedStore(Step &step) {
  Elements base = baseOf(step, 0);
  const Datum &value = step.in(step.op->getNumOperands() - 1);
  SmallVector<Shape> written;
  forEachEnabled(step, [&](Index lane, Index place) {
    presume(!llvm::is_contained(written, Shape(place)),
            "two lanes are stored to one place");
    written.emplace_back(place);
    base.write(place, value.at(lane));
  });
  step.setAll({base.copy});
}

/// Visits each lane of a transfer, with its place if it is enabled and in
/// bounds.
static void
forEachTransferred(Step &step, const Elements &base, Index shape,
                   ValueRange indices,
                   function_ref<void(Index lane, std::optional<Index>)> visit) {
  AffineMap map = step.attribute<AffineMapAttr>("permutation_map").getValue();
  Shape start = step.numbers(indices);
  Shape inBounds = step.has("in_bounds") ? step.list("in_bounds") : Shape();
  inBounds.resize(shape.size());
  const Datum *outer = step.machine.mask,
              *own = step.segment(3).empty()
                         ? nullptr
                         : &step.machine[step.segment(3)[0]];
  // The lane's dimension that walks along each of the base's.
  SmallVector<std::optional<size_t>> walkers(start.size());
  for (auto [dim, result] : llvm::enumerate(map.getResults()))
    if (auto walked = dyn_cast<AffineDimExpr>(result))
      walkers[walked.getPosition()] = dim;
  // A lowering may start a masked access past the end, and then reads nothing.
  for (auto [index, size, walker] : llvm::zip(start, base.shape(), walkers))
    if (step.machine.isSource)
      presume(index >= 0 && (index < size || (walker && !inBounds[*walker] &&
                                              llvm::isInt<31>(index))),
              "a transfer starts out of bounds");
  forEachIndex(shape, [&](Index lane) {
    // The mask is in the base's order, and has no dimension that is broadcast.
    Shape place = start, inMask;
    bool isInBounds = true, breaksPromise = false;
    for (auto [index, size, walker] : llvm::zip(place, base.shape(), walkers)) {
      if (!walker)
        continue;
      index = plus(index, lane[*walker]);
      inMask.push_back(lane[*walker]);
      if (index >= size)
        (inBounds[*walker] ? breaksPromise : isInBounds) = inBounds[*walker];
    }
    bool isOn =
        isEnabled(outer, inMask) && isEnabled(own, inMask) && isInBounds;
    require(!breaksPromise ||
                (!isOn && (outer || own || !step.machine.isSource)),
            "a transfer is not in bounds, as it says");
    visit(lane, isOn ? std::optional(Index(place)) : std::nullopt);
  });
}

static void transferRead(Step &step) {
  Elements base = baseOf(step, 0);
  Lanes padding = step.machine[step.segment(2)[0]].lanes;
  // `vector.mask` says nothing of the lanes that it turns off.
  padding[0].isPoison |= step.machine.mask && step.machine.isSource;
  Datum made;
  forEachTransferred(step, base, step.layout().shape, step.segment(1),
                     [&](Index, std::optional<Index> place) {
                       made.lanes.append(place ? base.read(*place) : padding);
                     });
  step.set(made);
}

static void transferWrite(Step &step) {
  Elements base = baseOf(step, 1);
  const Datum &value = step.in(0);
  step.machine.spend(value.lanes.size());
  forEachTransferred(step, base, value.shape, step.segment(2),
                     [&](Index lane, std::optional<Index> place) {
                       if (place)
                         base.write(*place, value.at(lane));
                     });
  step.setAll({base.copy});
}

/// The dimensions of one vector type move between the memref and its element.
static void typeCast(Step &step) {
  View view = step.view(0);
  auto result = cast<MemRefType>(step.type());
  const Layout &element = step.machine.layouts.ofElement(result);
  if (!view.isRowMajor() || view.offset != 0 ||
      countOf(view.sizes) * view.element->size !=
          countOf(result.getShape()) * element.size)
    unknown("vector.type_cast with padding");
  view.sizes = Shape(result.getShape());
  view.strides = rowMajorStrides(view.sizes);
  step.setView(view);
}

void defineVectorMemoryOps(OpTable &table) {
  table.define("vector.load", [](Step &step) {
    loadVector(step, step.numbers(step.from(1)));
  });
  table.define("vector.store", [](Step &step) {
    storeVector(step, step.numbers(step.from(2)));
  });
  table.define("vector.maskedload vector.expandload vector.gather", maskedLoad);
  table.define("vector.maskedstore vector.compressstore vector.scatter",
               maskedStore);
  table.define("vector.transfer_read", transferRead);
  table.define("vector.transfer_write", transferWrite);
  table.define("vector.type_cast", typeCast);
}

} // namespace rollfuzz::semantics
