// `foreach_match` reports a failed action at the op that it matched, even if
// the action has erased that.

#include "src/interpreter/Watch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct FailedAction : Guard {
  explicit FailedAction(HandleWatch &watch)
      : Guard(watch, {Oracle::Sanity, "use-after-free",
                      "failed-action-erased-its-match"}) {}

  void stepEnds(const Call &, Status status) override {
    const Call *owner = watch.owner();
    if (status == Status::Silenceable && owner && findFreed(owner->visited))
      foresee(*owner,
              "reports a failure at the location of " +
                  watch.holdings->namer.nameOfEntity(Sort::Op, owner->visited) +
                  ", which the action has erased");
  }
};
const Guarded<FailedAction> kFailedAction;
} // namespace
