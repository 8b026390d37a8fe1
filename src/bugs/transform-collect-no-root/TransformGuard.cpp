// `collect_matching` sets its results once for each root. Which assertion that
// trips depends on their type.

#include "src/interpreter/Watch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
bool collectsResults(const Call &call) {
  return call.name() == "collect_matching" && !call.mustBeRejected &&
         call.step->getNumResults() > 0;
}

struct CollectNoRoot : Guard {
  explicit CollectNoRoot(HandleWatch &watch)
      : Guard(watch,
              {Oracle::Sanity, "results-unset", "collect-from-no-root"}) {}

  void stepBegins(const Call &call) override {
    if (collectsResults(call) && call.inputs[0].empty() &&
        !matcherOf(call.step).empty())
      foresee(call, "has no root, and sets no result");
  }
};
const Guarded<CollectNoRoot> kCollectNoRoot;

struct CollectSeveralRoots : Guard {
  explicit CollectSeveralRoots(HandleWatch &watch)
      : Guard(watch, {Oracle::Sanity, "results-set-twice",
                      "collect-from-several-roots"}) {}

  void stepBegins(const Call &call) override {
    if (collectsResults(call))
      rootsWalked = 0;
  }
  void stepEnds(const Call &, Status status) override { last = status; }
  void regionEntered(Region &) override { last = Status::Success; }

  /// A walk ends at its root, unless a yield of the wrong size cuts it short.
  void regionLeft(Region &matcher) override {
    const Call &call = watch.calls.back();
    auto isSingle = [&](Value handle) {
      return watch.read(handle).size() == 1;
    };
    if (!collectsResults(call) || last == Status::Definite ||
        (last == Status::Success &&
         !llvm::all_of(matcher.front().back().getOperands(), isSingle)) ||
        rootsWalked >= call.inputs[0].size() ||
        watch.read(matcher.getArgument(0)) !=
            Entities{call.inputs[0][rootsWalked]})
      return;
    if (++rootsWalked == 2)
      foresee(call, "sets its results once for each root");
  }

  Status last = Status::Success;
  size_t rootsWalked = 0;
};
const Guarded<CollectSeveralRoots> kCollectSeveralRoots;
} // namespace
