// The ops of affine. An overflow, or a divisor that is not positive, is
// undefined.

#include "src/semantics/Machine.h"

#include "mlir/IR/IntegerSet.h"

using namespace mlir;

namespace rollfuzz::semantics {

static int64_t floorQuotient(int64_t dividend, int64_t divisor) {
  presume(divisor > 0, "an affine divisor is not positive");
  return dividend / divisor - (dividend % divisor < 0);
}

static int64_t modulus(int64_t dividend, int64_t divisor) {
  presume(divisor > 0, "an affine divisor is not positive");
  return dividend % divisor + (dividend % divisor < 0 ? divisor : 0);
}

static int64_t valueOfAffine(AffineExpr expression, Index operands,
                             unsigned dims, unsigned width) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expression))
    return constant.getValue();
  if (auto dim = dyn_cast<AffineDimExpr>(expression))
    return operands[dim.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expression))
    return operands[dims + symbol.getPosition()];
  auto binary = cast<AffineBinaryOpExpr>(expression);
  int64_t left = valueOfAffine(binary.getLHS(), operands, dims, width),
          right = valueOfAffine(binary.getRHS(), operands, dims, width);
  // Sums and products are regrouped as if integers had no bounds.
  auto withRoom = [&](int64_t value) {
    presume(llvm::isIntN(width * 3 / 4, left) &&
                llvm::isIntN(width * 3 / 4, right) &&
                llvm::isIntN(width * 3 / 4, value),
            "an affine expression may overflow");
    return value;
  };
  presume(llvm::isIntN(width, right), "an affine expression may overflow");
  switch (binary.getKind()) {
  case AffineExprKind::Add:
    return withRoom(plus(left, right));
  case AffineExprKind::Mul:
    return withRoom(times(left, right));
  case AffineExprKind::Mod:
    return modulus(left, right);
  case AffineExprKind::FloorDiv:
    return floorQuotient(left, right);
  default:
    return floorQuotient(left, right) + (modulus(left, right) != 0);
  }
}

Shape applyMap(AffineMap map, Index operands, unsigned width) {
  if (operands.size() != map.getNumInputs())
    unknown("a map with other operands than it names");
  Shape results;
  for (AffineExpr result : map.getResults())
    results.push_back(valueOfAffine(result, operands, map.getNumDims(), width));
  return results;
}

/// Takes the map's operands from the front of `operands`.
static Shape applyNamedMap(Step &step, StringRef name, ValueRange operands) {
  AffineMap map = step.attribute<AffineMapAttr>(name).getValue();
  Shape results =
      applyMap(map, step.numbers(operands.take_front(map.getNumInputs())),
               step.machine.layouts.indexWidth);
  if (results.empty() && name != "map")
    unknown("a loop with no bound");
  return results;
}

static void affineFor(Step &step) {
  int64_t first = *llvm::max_element(
              applyNamedMap(step, "lowerBoundMap", step.segment(0))),
          end = *llvm::min_element(
              applyNamedMap(step, "upperBoundMap", step.segment(1))),
          stride = step.integer("step");
  require(stride > 0, "a loop's step is not positive");
  Data carried = step.all(step.segment(2));
  for (int64_t at = first; at < end; at = plus(at, stride)) {
    carried.insert(carried.begin(), whole(at, step.machine.layouts.indexWidth));
    carried = step.run(0, carried);
  }
  step.setAll(carried);
}

static void affineIf(Step &step) {
  IntegerSet set = step.attribute<IntegerSetAttr>("condition").getValue();
  Shape operands = step.numbers(step.from(0));
  bool holds = true;
  for (auto [constraint, isEquality] :
       llvm::zip(set.getConstraints(), set.getEqFlags())) {
    int64_t value = valueOfAffine(constraint, operands, set.getNumDims(),
                                  step.machine.layouts.indexWidth);
    holds &= isEquality ? value == 0 : value >= 0;
  }
  step.setAll(step.run(!holds));
}

static void affineParallel(Step &step) {
  ValueRange operands = step.from(0);
  auto bounds = [&](StringRef side, bool isLower) {
    std::string map = (side + "BoundsMap").str();
    Shape all = applyNamedMap(step, map, operands), made;
    operands = operands.drop_front(
        step.attribute<AffineMapAttr>(map).getValue().getNumInputs());
    Index rest = all;
    for (int64_t size : step.list((side + "BoundsGroups").str())) {
      Index group = rest.take_front(size);
      if (group.empty())
        unknown("a loop with no bound");
      made.push_back(isLower ? *llvm::max_element(group)
                             : *llvm::min_element(group));
      rest = rest.drop_front(group.size());
    }
    return made;
  };
  Shape lower = bounds("lower", true), upper = bounds("upper", false);
  Shape kinds = step.list("reductions");
  std::optional<Data> sums;
  Flags loosely;
  forEachInParallel(
      step, lower, upper, step.list("steps"), [&](ArrayRef<Datum> counters) {
        Data terms = step.run(0, counters);
        for (size_t at = 0; sums && at < terms.size(); ++at) {
          StringRef kind = atomicKind(kinds[at]);
          loosely.isLoose = kind == "arith.addf" || kind == "arith.mulf";
          for (auto [term, sum] : llvm::zip(terms[at].lanes, (*sums)[at].lanes))
            term = step.machine.compute(kind, {sum, term}, loosely);
        }
        sums = terms;
      });
  if (!sums && !kinds.empty())
    throw Stop{Stop::TooLong, "a reduction has no terms"};
  // The identity that a sum starts from may be either zero.
  for (size_t at = 0; at < kinds.size(); ++at)
    for (Scalar &lane : (*sums)[at].lanes)
      if (lane.format && atomicKind(kinds[at]) == "arith.addf")
        lane.error += std::numeric_limits<double>::denorm_min();
  step.setAll(sums.value_or(Data()));
}

/// One entry for each index but the outermost.
static Shape innerBasis(Step &step, ValueRange dynamic, size_t indices) {
  Shape basis = step.mixed(step.list("static_basis"), dynamic);
  int64_t product = 1;
  for (int64_t size : basis) {
    presume(size > 0, "a basis is not positive");
    product = times(product, size);
  }
  if (basis.size() < indices)
    basis.insert(basis.begin(), std::numeric_limits<int64_t>::max());
  return basis;
}

static void delinearize(Step &step) {
  Shape basis = innerBasis(step, step.from(1), step.op->getNumResults());
  int64_t rest = step.number(0);
  for (size_t at = basis.size(); at-- > 1;) {
    step.setNumber(modulus(rest, basis[at]), at);
    rest = floorQuotient(rest, basis[at]);
  }
  presume(rest < basis[0] &&
              (rest >= 0 || basis[0] == std::numeric_limits<int64_t>::max()),
          "an index is past its outer bound");
  step.setNumber(rest);
}

static void linearize(Step &step) {
  Shape index = step.numbers(step.segment(0));
  Shape basis = innerBasis(step, step.segment(1), index.size());
  auto disjoint = step.info.attributes.getAs<BoolAttr>("disjoint");
  if (step.has("disjoint") && (!disjoint || disjoint.getValue()))
    presume(isInside(index, basis), "indices are not disjoint");
  presume(index.empty() || index[0] < basis[0],
          "an index is past its outer bound");
  int64_t sum = 0;
  basis[0] = 1;
  for (auto [at, stride] : llvm::zip(index, rowMajorStrides(basis)))
    sum = plus(sum, times(at, stride));
  step.setNumber(sum);
}

void defineAffineOps(OpTable &table) {
  table.define("affine.apply affine.min affine.max", [](Step &step) {
    Shape all = applyNamedMap(step, "map", step.from(0));
    if (all.empty())
      unknown("this form of " + step.name());
    step.setNumber(step.name() == "affine.min" ? *llvm::min_element(all)
                                               : *llvm::max_element(all));
  });
  table.define("affine.load", [](Step &step) {
    step.set({Elements(step.machine, step.op->getOperand(0))
                  .read(applyNamedMap(step, "map", step.from(1)))});
  });
  table.define("affine.store", [](Step &step) {
    Elements(step.machine, step.op->getOperand(1))
        .write(applyNamedMap(step, "map", step.from(2)), step.in(0).lanes);
  });
  table.define("affine.vector_load", [](Step &step) {
    loadVector(step, applyNamedMap(step, "map", step.from(1)));
  });
  table.define("affine.vector_store", [](Step &step) {
    storeVector(step, applyNamedMap(step, "map", step.from(2)));
  });
  table.define("affine.for", affineFor);
  table.define("affine.if", affineIf);
  table.define("affine.parallel", affineParallel);
  table.define("affine.delinearize_index", delinearize);
  table.define("affine.linearize_index", linearize);
}

} // namespace rollfuzz::semantics
