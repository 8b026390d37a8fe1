// The greedy driver's scope is the region that holds all the nested ops. That
// takes in the target of `apply_patterns` if they lie in several of its
// regions.

#include "src/interpreter/Watch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct ErasedTarget : Guard {
  explicit ErasedTarget(HandleWatch &watch)
      : Guard(watch,
              {Oracle::Sanity, "freed-target", "erased-by-its-own-patterns"}) {}

  void hearErased(Operation *op) override {
    const Call &call = watch.calls.back();
    if (op->getNumRegions() < 2 || call.name() != "apply_patterns" ||
        !llvm::is_contained(call.inputs[0], op))
      return;
    // It reads the target again for CSE, or if it runs out of rewrites.
    auto limit = call.step->getAttrOfType<IntegerAttr>("max_num_rewrites");
    if (!call.step->getAttr("apply_cse") && (!limit || limit.getInt() == -1))
      return;
    hasErased = true;
    foresee(call,
            "erases its target " + watch.nameOf(op) + ", and then reads it");
  }

  void stepEnds(const Call &, Status) override {
    // No harm came of it, so it must not name a later finding.
    if (std::exchange(hasErased, false))
      watch.log.forgetForeseen();
  }

  bool hasErased = false;
};
const Guarded<ErasedTarget> kErasedTarget;
} // namespace
