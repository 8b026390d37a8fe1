#include "src/targets/conversion/oracle/Origins.h"

using namespace mlir;
using namespace rollfuzz;

namespace {
/// Each method gives false if nothing is known.
struct Walk {
  const Bindings &bound;
  bool passesCasts;
  Ids found;
  /// Casts may form a cycle.
  int budget = 256;

  bool add(Id id) {
    const PlainIR &model = bound.model;
    const PlainValue &value = model.values[id];
    if (--budget < 0 || value.fate == Fate::Dropped || value.original != kNone)
      return false;
    if (value.fate == Fate::View || value.fate == Fate::Piece) {
      if (Id real = bound.idOf(bound.value(id).getImpl()); real != kNone)
        return add(real);
      if (!passesCasts || value.fate == Fate::Piece)
        return false;
    }
    if (value.fate != Fate::Live)
      return llvm::all_of(model.list(value.targets),
                          [&](Id target) { return add(target); });
    found.push_back(id);
    return !passesCasts || value.op == kNone ||
           model.ops[value.op].kind != OpKind::Cast;
  }

  bool add(ValueRange values) {
    while (!values.empty()) {
      Value first = values.front();
      if (--budget < 0 || !first || Pool::get().isFreed(first.getImpl()))
        return false;
      if (Id id = bound.idOf(first.getImpl()); id != kNone) {
        if (!add(id))
          return false;
        values = values.drop_front();
        continue;
      }
      Operation *cast = first.getDefiningOp();
      if (!cast || cast->getNumOperands() == 0 ||
          values.take_front(cast->getNumResults()) != cast->getResults() ||
          !add(cast->getOperands()))
        return false;
      values = values.drop_front(cast->getNumResults());
    }
    return true;
  }
};
} // namespace

bool rollfuzz::mayStandFor(const Bindings &bound, ValueRange real, Id value) {
  if (real.size() == 1 && real.front() &&
      bound.idOf(real.front().getImpl()) == value)
    return true;
  Walk expected{bound, /*passesCasts=*/true}, actual = expected;
  return !expected.add(value) || !actual.add(real) ||
         expected.found == actual.found;
}

Ids rollfuzz::findLatestValues(const Bindings &bound, Id value) {
  Walk walk{bound, /*passesCasts=*/false};
  return walk.add(value) ? walk.found : Ids();
}
