// The ops of vector that touch no memory.

#include "src/semantics/Machine.h"

#include "llvm/Support/SaveAndRestore.h"

#include <cmath>

using namespace mlir;

namespace rollfuzz::semantics {

static std::string scalarOpFor(StringRef kind, bool isFloat) {
  if (kind == "add" || kind == "mul")
    return ("arith." + kind + (isFloat ? "f" : "i")).str();
  bool isBitwise = kind == "and" || kind == "or" || kind == "xor";
  if (kind.ends_with("f") != isFloat)
    unknown("a reduction of a kind that does not suit its type");
  return ("arith." + kind + (isBitwise ? "i" : "")).str();
}

Scalar reduce(Machine &machine, StringRef kind, ArrayRef<Scalar> terms,
              Flags flags) {
  Format format = terms[0].format;
  std::string op = scalarOpFor(kind, format);
  machine.spend(terms.size());
  Scalar sum = terms[0];
  for (const Scalar &term : terms.drop_front())
    sum = machine.compute(op, {sum, term}, flags);
  if (!format || !machine.isSource)
    return sum;
  if (flags.noNaNs || flags.noInfinities || flags.noSignedZeros)
    sum.isPoison |=
        machine.compute("arith.maximumf", {sum, sum}, flags).isPoison;
  if (kind != "add" && kind != "mul") {
    sum.error += flags.noSignedZeros && sum.real().isZero()
                     ? std::numeric_limits<double>::denorm_min()
                     : 0;
    return sum;
  }
  // The order is open, so no order may overflow, and each may round otherwise.
  double size = 0, large = 1, small = 1;
  for (const Scalar &term : terms) {
    double magnitude = std::abs(term.toDouble());
    size += magnitude;
    (magnitude > 1 ? large : small) *= magnitude == 0 ? 1 : magnitude;
    sum.isPoison |= !isModerate(magnitude, format);
  }
  if (kind == "mul") {
    size = std::abs(sum.toDouble());
    sum.isPoison |= !isModerate(std::sqrt(large), format) ||
                    !isModerate(std::sqrt(small), format) || small == 0;
  }
  sum.error += (terms.size() + 1) * epsilonOf(format) * size +
               std::numeric_limits<double>::denorm_min();
  return sum;
}

Datum transposed(const Datum &source, Index permutation) {
  Shape shape, from(source.shape.size());
  for (int64_t dim : permutation)
    shape.push_back(source.shape[dim]);
  return tabulate(shape, [&](Index at) {
    for (auto [dim, index] : llvm::zip(permutation, at))
      from[dim] = index;
    return Lanes(source.at(from));
  });
}

static Shape placeInSlice(Index at, Index offsets, Index strides) {
  Shape place(at);
  for (auto [index, offset, stride] : llvm::zip(place, offsets, strides))
    index = plus(offset, times(index, stride));
  return place;
}

Datum sliceOf(const Datum &source, Index offsets, Index sizes, Index strides) {
  return tabulate(sizes, [&](Index at) {
    return Lanes(source.at(placeInSlice(at, offsets, strides)));
  });
}

void insertSlice(Datum &whole, Datum part, Index offsets, Index sizes,
                 Index strides) {
  auto isNotUnit = [](int64_t size) { return size != 1; };
  presume(sizes.size() == part.shape.size()
              ? sizes == Index(part.shape)
              : llvm::equal(llvm::make_filter_range(sizes, isNotUnit),
                            llvm::make_filter_range(part.shape, isNotUnit)),
          "two shapes differ");
  part.shape = Shape(sizes);
  forEachIndex(sizes, [&](Index at) {
    whole.put(placeInSlice(at, offsets, strides), part.at(at));
  });
}

Datum concatenated(ArrayRef<Datum> parts, size_t dim) {
  Shape shape = parts[0].shape;
  presume(dim < shape.size(), "there is no such dimension");
  for (const Datum &part : parts.drop_front()) {
    Shape own = part.shape;
    presume(own.size() == shape.size(), "two shapes differ");
    own[dim] = shape[dim] += own[dim];
    presume(own == shape, "two shapes differ");
  }
  return tabulate(shape, [&](Index at) {
    Shape own(at);
    const Datum *part = parts.begin();
    for (; own[dim] >= part->shape[dim]; ++part)
      own[dim] -= part->shape[dim];
    return Lanes(part->at(own));
  });
}

bool isEnabled(const Datum *mask, Index at) {
  return !mask || !definite(mask->at(at)[0]).isZero();
}

/// Reduces each element's terms, of which the accumulator's comes first.
static void reduceEach(Step &step, const Datum &accumulator, Index loops,
                       function_ref<Shape(Index)> placeOf,
                       function_ref<Scalar(Index)> termAt, Index shape) {
  std::vector<Lanes> terms(countOf(shape));
  for (auto [list, first] : llvm::zip(terms, accumulator.lanes))
    list.push_back(first);
  Shape strides = rowMajorStrides(shape);
  forEachIndex(loops, [&](Index at) {
    if (!isEnabled(step.machine.mask, at))
      return;
    int64_t place = 0;
    for (auto [index, stride] : llvm::zip(placeOf(at), strides))
      place += index * stride;
    terms.at(place).push_back(termAt(at));
  });
  StringRef kind = step.has("kind") ? step.word("kind") : "add";
  Datum made;
  for (const Lanes &list : terms)
    made.lanes.push_back(
        list.empty() ? step.machine.unset(step.layout())[0]
                     : reduce(step.machine, kind, list, step.info.flags));
  step.set(made);
}

static Scalar productOf(Step &step, const Scalar &left, const Scalar &right) {
  Scalar product = step.machine.compute(
      left.format ? "arith.mulf" : "arith.muli", {left, right});
  // It may be fused, and so not underflow.
  product.isPoison |= step.machine.isSource && left.format &&
                      (!isModerate(left.toDouble(), left.format) ||
                       !isModerate(right.toDouble(), left.format));
  return product;
}

static void contract(Step &step) {
  SmallVector<AffineMap> maps(step.attribute<ArrayAttr>("indexing_maps")
                                  .getAsValueRange<AffineMapAttr>());
  Shape loops(maps[0].getNumDims());
  for (unsigned side : {0, 1})
    for (auto [dim, size] : llvm::enumerate(step.in(side).shape))
      loops[maps[side].getDimPosition(dim)] = size;
  Leaf to = step.layout().leaves[0];
  auto factor = [&](unsigned side, Index at) {
    Scalar own = step.in(side).at(applyMap(maps[side], at))[0];
    if (own.width() > to.width || !own.format != !to.format)
      unknown("this form of " + step.name());
    return step.machine.compute(own.format ? "arith.extf" : "arith.extsi", own,
                                {}, to);
  };
  reduceEach(
      step, step.in(2), loops, [&](Index at) { return applyMap(maps[2], at); },
      [&](Index at) { return productOf(step, factor(0, at), factor(1, at)); },
      step.in(2).shape);
}

static void outerProduct(Step &step) {
  Index shape = step.layout().shape;
  reduceEach(
      step, step.op->getNumOperands() > 2 ? step.in(2) : Datum(), shape,
      [](Index at) { return Shape(at); },
      [&](Index at) {
        return productOf(step, step.in(0).at(at[0])[0],
                         step.in(1).at(at.drop_front())[0]);
      },
      shape);
}

static void reduceVector(Step &step) {
  const Datum &source = step.in(0);
  Shape dims =
      step.has("reduction_dims") ? step.list("reduction_dims") : Shape{0};
  for (int64_t dim : dims)
    presume(source.shape.empty() || isInside(dim, source.shape.size()),
            "there is no such dimension");
  auto kept = [&](Index at) {
    Shape place;
    for (auto [dim, index] : llvm::enumerate(at))
      if (!llvm::is_contained(dims, static_cast<int64_t>(dim)))
        place.push_back(index);
    return place;
  };
  reduceEach(
      step, step.op->getNumOperands() > 1 ? step.in(1) : Datum(), source.shape,
      kept, [&](Index at) { return source.at(at)[0]; }, kept(source.shape));
}

static void scan(Step &step) {
  const Datum &source = step.in(0);
  int64_t dim = step.integer("reduction_dim");
  bool isInclusive = step.integer("inclusive");
  step.set(tabulate(source.shape, [&](Index at) {
    Shape place(at), outer(at);
    outer.erase(outer.begin() + dim);
    Lanes terms(isInclusive ? ArrayRef<Scalar>() : step.in(1).at(outer));
    for (place[dim] = 0; place[dim] < at[dim] + isInclusive; ++place[dim])
      terms.push_back(source.at(place)[0]);
    return Lanes{reduce(step.machine, step.word("kind"), terms)};
  }));
  // "The last reduction in the scan".
  Shape offsets(source.shape.size()), sizes = source.shape;
  offsets[dim] = std::exchange(sizes[dim], 1) - 1;
  step.set(sliceOf(step.machine[step.op->getResult(0)], offsets, sizes,
                   Shape(sizes.size(), 1)),
           1);
}

static void maskOp(Step &step) {
  Block &body = step.op->getRegion(0).front();
  StringRef masked = body.front().getName().getStringRef();
  if (!llvm::is_contained({"vector.reduction", "vector.multi_reduction",
                           "vector.contract", "vector.outerproduct",
                           "vector.transfer_read", "vector.transfer_write",
                           "vector.gather"},
                          masked))
    unknown("vector.mask around " + masked);
  bool hasPassThrough = step.op->getNumOperands() > 1;
  bool masksResult = masked == "vector.gather" ||
                     (masked == "vector.transfer_read" &&
                      body.front()
                          .getAttrOfType<AffineMapAttr>("permutation_map")
                          .getValue()
                          .isMinorIdentity());
  if (hasPassThrough && !masksResult)
    unknown("vector.mask with a pass-through value");
  llvm::SaveAndRestore masking(step.machine.mask, &step.in(0));
  Data results = step.run(0);
  if (masksResult)
    forEachIndex(results[0].shape, [&](Index at) {
      if (!isEnabled(&step.in(0), at))
        results[0].put(
            at, hasPassThrough
                    ? step.in(1).at(at)
                    : ArrayRef(step.machine.unset(step.layout())).take_front());
    });
  step.setAll(results);
}

static void makeMask(Step &step, Shape bounds) {
  Index shape = step.layout().shape;
  step.set(tabulate(shape.empty() ? Index(Shape{1}) : shape, [&](Index at) {
    return Lanes{truth(isInside(at, bounds))};
  }));
}

/// The position of `vector.extract` or `vector.insert`; none if it is poison.
static std::optional<Shape> positionIn(Step &step, const Datum &vector,
                                       unsigned firstDynamic) {
  Shape position =
      step.mixed(step.list("static_position"), step.from(firstDynamic));
  if (isInside(position, vector.shape))
    return position;
  require(!step.machine.isSource || llvm::is_contained(position, -1),
          "an index is out of bounds");
  return std::nullopt;
}

static void defineRearrangements(OpTable &table) {
  table.define("vector.broadcast vector.splat", [](Step &step) {
    const Datum &source = step.in(0);
    step.set(tabulate(step.layout().shape, [&](Index at) {
      Shape own(at.take_back(source.shape.size()));
      for (auto [index, size] : llvm::zip(own, source.shape))
        index = size == 1 ? 0 : index;
      return Lanes(source.at(own));
    }));
  });
  table.define("vector.shape_cast", [](Step &step) { step.set(step.in(0)); });
  table.define("vector.from_elements spirv.CompositeConstruct", [](Step &step) {
    Datum made;
    for (Value element : step.from(0))
      made.lanes.append(step.machine[element].lanes);
    step.set(made);
  });
  table.define("vector.to_elements", [](Step &step) {
    step.setAll(step.machine.regroup(step.in(0), step.op->getResultTypes()));
  });
  table.define("vector.extract", [](Step &step) {
    std::optional<Shape> at = positionIn(step, step.in(0), 1);
    step.set(at ? Datum(step.in(0).at(*at)) : Datum(step.layout().poison()));
  });
  table.define("vector.insert", [](Step &step) {
    Datum made = step.in(1);
    if (std::optional<Shape> at = positionIn(step, made, 2))
      made.put(*at, step.in(0).lanes);
    else
      made.lanes = step.layout().poison();
    step.set(made);
  });
  table.define("vector.extract_strided_slice", [](Step &step) {
    step.set(sliceOf(step.in(0), step.list("offsets"), step.layout().shape,
                     step.list("strides")));
  });
  table.define("vector.insert_strided_slice", [](Step &step) {
    Datum made = step.in(1);
    Shape sizes = step.in(0).shape;
    sizes.insert(sizes.begin(), made.shape.size() - sizes.size(), 1);
    insertSlice(made, step.in(0), step.list("offsets"), sizes,
                Shape(sizes.size(), 1));
    step.set(made);
  });
  table.define("vector.transpose", [](Step &step) {
    step.set(transposed(step.in(0), step.list("permutation")));
  });
  table.define(
      "vector.shuffle llvm.shufflevector spirv.VectorShuffle", [](Step &step) {
        Data halves = step.all(step.from(0));
        for (Datum &half : halves)
          half.shape.resize(std::max<size_t>(half.shape.size(), 1), 1);
        Datum both = concatenated(halves, 0), made;
        Shape picks = step.list(step.has("mask") ? "mask" : "components");
        // A scalable vector is only ever filled from one lane.
        picks.resize(step.layout().shape[0], picks.empty() ? 0 : picks.back());
        for (int64_t pick : picks)
          for (Scalar lane : both.at(std::max<int64_t>(pick, 0))) {
            lane.isPoison |= pick < 0;
            made.lanes.push_back(lane);
          }
        step.set(made);
      });
  table.define(
      "vector.interleave llvm.intr.vector.interleave2", [](Step &step) {
        Datum made;
        for (auto [even, odd] : llvm::zip(step.in(0).lanes, step.in(1).lanes))
          made.lanes.append({even, odd});
        step.set(made);
      });
  table.define(
      "vector.deinterleave llvm.intr.vector.deinterleave2", [](Step &step) {
        Data halves(2);
        for (auto [at, lane] : llvm::enumerate(step.in(0).lanes))
          halves[at % 2].lanes.push_back(lane);
        step.setAll(step.machine.regroup(halves, step.op->getResultTypes()));
      });
  // The position of a scalable part scales too.
  static constexpr auto positionOf = [](Step &step, Type part) {
    return times(step.integer("pos"),
                 cast<VectorType>(part).isScalable() ? kVectorScale : 1);
  };
  table.define("vector.scalable.extract llvm.intr.vector.extract",
               [](Step &step) {
                 step.set(sliceOf(step.in(0), positionOf(step, step.type()),
                                  step.layout().shape, 1));
               });
  table.define(
      "vector.scalable.insert llvm.intr.vector.insert", [](Step &step) {
        unsigned part = step.name().starts_with("llvm.");
        Datum made = step.in(1 - part);
        insertSlice(made, step.in(part), positionOf(step, step.typeIn(part)),
                    step.in(part).shape, 1);
        step.set(made);
      });
}

void defineVectorOps(OpTable &table) {
  defineRearrangements(table);
  table.define("vector.reduction vector.multi_reduction", reduceVector);
  table.define("vector.contract", contract);
  table.define("vector.outerproduct", outerProduct);
  table.define("vector.scan", scan);
  table.define("vector.mask", maskOp);
  table.define("vector.create_mask",
               [](Step &step) { makeMask(step, step.numbers(step.from(0))); });
  table.define("vector.constant_mask", [](Step &step) {
    Shape bounds = step.list("mask_dim_sizes");
    for (auto [bound, scales] :
         llvm::zip(bounds, cast<VectorType>(step.type()).getScalableDims()))
      bound *= scales ? kVectorScale : 1;
    makeMask(step, bounds);
  });
  table.define("vector.vscale llvm.intr.vscale",
               [](Step &step) { step.setNumber(kVectorScale); });
  table.define("vector.step llvm.intr.stepvector", [](Step &step) {
    step.set(tabulate(step.layout().shape, [&](Index at) {
      return Lanes{whole(at[0], step.layout().leaves[0].width)};
    }));
  });
}

} // namespace rollfuzz::semantics
