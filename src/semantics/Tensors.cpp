// The ops of tensor, and the structured ops of linalg.

#include "src/semantics/Machine.h"

#include "llvm/Support/SaveAndRestore.h"

#if __has_include("mlir/Interfaces/IndexingMapOpInterface.h")
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#define ROLLFUZZ_HAS_INDEXING_MAPS
#endif

using namespace mlir;

namespace rollfuzz::semantics {

static Index fixedShape(Step &step) {
  auto ranked = dyn_cast<RankedTensorType>(step.type());
  if (!ranked)
    unknown("an unranked tensor");
  return ranked.getShape();
}

void setReshaped(Step &step, Datum value, Index shape) {
  presume(countOf(shape) == countOf(value.shape), "two shapes differ");
  value.shape = Shape(shape);
  step.set(std::move(value));
}

static Lanes generateAt(Step &step, Index at) {
  Data indices;
  for (int64_t index : at)
    indices.push_back(whole(index, step.machine.layouts.indexWidth));
  return step.run(0, indices)[0].lanes;
}

Datum padded(const Datum &source, Index low, Index high,
             function_ref<Lanes(Index)> paddingAt) {
  Shape shape = source.shape;
  for (auto [size, before, after] : llvm::zip(shape, low, high)) {
    presume(before >= 0 && after >= 0, "padding is negative");
    size = plus(size, plus(before, after));
  }
  return tabulate(shape, [&](Index at) {
    Shape own(at);
    for (auto [index, before] : llvm::zip(own, low))
      index -= before;
    return isInside(own, source.shape) ? Lanes(source.at(own)) : paddingAt(at);
  });
}

/// The offsets, sizes and strides, whose operands start at `segment`.
static std::array<Shape, 3> sliceIn(Step &step, unsigned segment,
                                    const Datum &whole) {
  std::array<Shape, 3> slice;
  for (auto [at, name] : llvm::enumerate(
           std::array{"static_offsets", "static_sizes", "static_strides"}))
    slice[at] = step.mixed(step.list(name), step.segment(segment + at));
  presume(!step.machine.isSource ||
              (isInside(slice[0], whole.shape) &&
               llvm::all_of(slice[2], [](int64_t by) { return by > 0; })),
          "a slice is out of bounds");
  return slice;
}

static void extractSlice(Step &step) {
  auto [offsets, sizes, strides] = sliceIn(step, 1, step.in(0));
  Shape fixed = step.list("static_sizes"), shape;
  Index kept = fixedShape(step);
  for (auto [known, size] : llvm::zip(fixed, sizes))
    if (known != 1 || (shape.size() < kept.size() && kept[shape.size()] == 1))
      shape.push_back(size);
  setReshaped(step, sliceOf(step.in(0), offsets, sizes, strides), shape);
}

/// The size of each group of `sizes`.
static Shape collapsed(Step &step, Index sizes) {
  Shape shape;
  for (Attribute group : step.attribute<ArrayAttr>("reassociation")) {
    int64_t &size = shape.emplace_back(1);
    for (int64_t dim : listIn(group))
      size = times(size, sizes[dim]);
  }
  return shape;
}

static ArrayAttr indexingMapsOf(Operation *op) {
#ifdef ROLLFUZZ_HAS_INDEXING_MAPS
  // Through the model, so that the interface's library need not be linked.
  if (auto *model = op->getName().getInterface<IndexingMapOpInterface>())
    return model->getIndexingMaps(model, op);
#endif
  return op->getAttrOfType<ArrayAttr>("indexing_maps");
}

static Shape findLoops(ArrayRef<AffineMap> maps, ArrayRef<Elements> operands) {
  Shape loops(maps[0].getNumDims(), -1);
  for (auto [map, operand] : llvm::zip(maps, operands)) {
    for (auto [result, size] : llvm::zip(map.getResults(), operand.shape())) {
      auto dim = dyn_cast<AffineDimExpr>(result);
      if (!dim)
        continue;
      int64_t &loop = loops[dim.getPosition()];
      require(loop < 0 || loop == size, "two shapes differ");
      loop = size;
    }
  }
  return loops;
}

static void runStructured(Step &step) {
  Machine &machine = step.machine;
  SmallVector<AffineMap> maps(
      indexingMapsOf(step.op).getAsValueRange<AffineMapAttr>());
  std::vector<Elements> operands;
  for (Value operand : step.from(0))
    operands.emplace_back(machine, operand);
  size_t outputs =
      step.op->getRegion(0).front().getTerminator()->getNumOperands();
  if (maps.empty() || maps.size() != operands.size() || outputs > maps.size())
    unknown("this form of " + step.name());
  size_t inputs = operands.size() - outputs;
  Shape loops = findLoops(maps, operands);
  bool reduces = false;
  for (size_t at = inputs; at < operands.size(); ++at) {
    reduces |= !maps[at].isPermutation();
    for (const Elements &other : ArrayRef(operands).take_front(at))
      presume(!machine.isSource || !other.view || !operands[at].view ||
                  other.view->aligned != operands[at].view->aligned,
              "an output is also another operand");
  }
  llvm::SaveAndRestore loosely(machine.reassociates, reduces);
  forEachIndex(loops, [&](Index at) {
    llvm::SaveAndRestore where(machine.loopIndex, at);
    Data elements;
    for (auto [map, operand] : llvm::zip(maps, operands))
      elements.emplace_back(operand.read(applyMap(map, at)),
                            operand.shape().drop_front(map.getNumResults()));
    for (auto [output, element] : llvm::enumerate(step.run(0, elements)))
      operands[inputs + output].write(applyMap(maps[inputs + output], at),
                                      element.lanes);
  });
  Data results;
  for (Elements &output : llvm::drop_begin(operands, inputs))
    results.push_back(std::move(output.copy));
  step.setAll(results);
}

Meaning findLinalgMeaning(Operation *op) {
  return op->getName().getDialectNamespace() == "linalg" &&
                 op->getNumRegions() == 1 && !op->getRegion(0).empty() &&
                 indexingMapsOf(op)
             ? runStructured
             : nullptr;
}

void defineTensorOps(OpTable &table) {
  table.define("linalg.index", [](Step &step) {
    step.setNumber(step.machine.loopIndex[step.integer("dim")]);
  });
  table.define("tensor.empty", [](Step &step) {
    Lanes unset = step.machine.unset(step.layout());
    step.set(tabulate(step.mixed(fixedShape(step), step.from(0)),
                      [&](Index) { return unset; }));
  });
  table.define("tensor.splat", [](Step &step) {
    step.set(tabulate(step.mixed(fixedShape(step), step.from(1)),
                      [&](Index) { return step.in(0).lanes; }));
  });
  table.define("tensor.generate", [](Step &step) {
    step.set(tabulate(step.mixed(fixedShape(step), step.from(0)),
                      [&](Index at) { return generateAt(step, at); }));
  });
  table.define("tensor.from_elements", [](Step &step) {
    unsigned next = 0;
    step.set(tabulate(fixedShape(step),
                      [&](Index) { return step.in(next++).lanes; }));
  });
  table.define("tensor.cast tosa.identity",
               [](Step &step) { step.set(step.in(0)); });
  table.define("tensor.rank",
               [](Step &step) { step.setNumber(step.in(0).shape.size()); });
  table.define("tensor.dim", [](Step &step) {
    Index shape = step.in(0).shape;
    presume(isInside(step.number(1), shape.size()),
            "there is no such dimension");
    step.setNumber(shape[step.number(1)]);
  });
  table.define("shape.shape_of", [](Step &step) {
    if (!isa<TensorType>(step.typeIn(0)))
      unknown("this form of " + step.name());
    Index shape = step.in(0).shape;
    step.set(tabulate(shape.size(), [&](Index at) {
      return Lanes{whole(shape[at[0]], step.machine.layouts.indexWidth)};
    }));
  });
  table.define("tensor.insert", [](Step &step) {
    Datum made = step.in(1);
    made.put(step.numbers(step.from(2)), step.in(0).lanes);
    step.set(std::move(made));
  });
  table.define("tensor.extract_slice", extractSlice);
  table.define("tensor.insert_slice", [](Step &step) {
    Datum made = step.in(1);
    auto [offsets, sizes, strides] = sliceIn(step, 2, made);
    insertSlice(made, step.in(0), offsets, sizes, strides);
    step.set(std::move(made));
  });
  table.define("tensor.collapse_shape", [](Step &step) {
    setReshaped(step, step.in(0), collapsed(step, step.in(0).shape));
  });
  table.define("tensor.expand_shape", [](Step &step) {
    Shape shape = step.mixed(step.list("static_output_shape"), step.from(1));
    presume(collapsed(step, shape) == step.in(0).shape, "two shapes differ");
    setReshaped(step, step.in(0), shape);
  });
  table.define("tensor.reshape", [](Step &step) {
    setReshaped(step, step.in(0), step.numbers(step.from(1)));
  });
  table.define("tensor.concat tosa.concat", [](Step &step) {
    step.set(concatenated(step.all(step.from(0)),
                          step.integer(step.has("dim") ? "dim" : "axis")));
  });
  table.define("tensor.pad", [](Step &step) {
    step.set(padded(step.in(0),
                    step.mixed(step.list("static_low"), step.segment(1)),
                    step.mixed(step.list("static_high"), step.segment(2)),
                    [&](Index at) { return generateAt(step, at); }));
  });
}

} // namespace rollfuzz::semantics
