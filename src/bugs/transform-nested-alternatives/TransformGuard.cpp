// When an alternative succeeds, its copy is put beside the scope. The scope of
// an enclosing `alternatives` is a copy itself, and is in no block.

#include "src/interpreter/Watch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct NestedAlternatives : Guard {
  explicit NestedAlternatives(HandleWatch &watch)
      : Guard(watch, {Oracle::Sanity, "null-block",
                      "alternatives-on-detached-scope"}) {}

  void foreseeSuccess(const Call &call) const {
    if (!call.consumesRepeats && !findFreed(call.pending) &&
        llvm::any_of(call.pending,
                     [](Address op) { return !asOp(op)->getBlock(); }))
      foresee(call, "inserts its copy beside a scope that is in no block");
  }

  /// Only an alternative with no step is sure to succeed before it has run.
  void foreseeStart(const Call &call, unsigned next) const {
    if (next < call.step->getNumRegions() &&
        !hasSteps(call.step->getRegion(next)))
      foreseeSuccess(call);
  }

  void stepBegins(const Call &call) override {
    if (call.name() == "alternatives")
      foreseeStart(call, 0);
  }

  void stepEnds(const Call &call, Status status) override {
    const Call *owner = watch.owner();
    if (!owner || owner->name() != "alternatives")
      return;
    if (status == Status::Silenceable)
      foreseeStart(*owner, call.step->getParentRegion()->getRegionNumber() + 1);
    else if (status == Status::Success && isLastStep(call.step))
      foreseeSuccess(*owner);
  }
};
const Guarded<NestedAlternatives> kNestedAlternatives;
} // namespace
