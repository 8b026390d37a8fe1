// `collect_matching` returns an empty optional when its matcher fails
// definitely, as it does at a step that is no match op.

#include "src/interpreter/Watch.h"

#include "mlir/Dialect/Transform/Interfaces/MatchInterfaces.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct CollectFailedMatcher : Guard {
  explicit CollectFailedMatcher(HandleWatch &watch)
      : Guard(watch, {Oracle::Sanity, "empty-optional",
                      "collect-after-definite-failure"}) {}

  static bool isRefused(Operation *next) {
    return !isa<transform::MatchOpInterface>(next) &&
           !next->hasTrait<OpTrait::IsTerminator>();
  }

  void foreseeIn(const Call &call) const {
    foresee(call, "returns a failure that it never stored, since its matcher "
                  "failed definitely");
  }

  void stepBegins(const Call &call) override {
    if (call.name() != "collect_matching" || call.mustBeRejected ||
        call.inputs[0].empty())
      return;
    Region &matcher = matcherOf(call.step);
    if (!matcher.empty() && isRefused(&matcher.front().front()))
      foreseeIn(call);
  }

  void stepEnds(const Call &call, Status status) override {
    const Call *owner = watch.owner();
    if (owner && owner->name() == "collect_matching" &&
        (status == Status::Definite ||
         (status == Status::Success && isRefused(call.step->getNextNode()))))
      foreseeIn(*owner);
  }
};
const Guarded<CollectFailedMatcher> kCollectFailedMatcher;
} // namespace
