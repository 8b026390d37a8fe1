// If nothing stands in for a tracked op, the listener asks each replacement
// value for its location, and a value may be null.

#include "src/interpreter/Watch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct NullReplacement : Guard {
  explicit NullReplacement(HandleWatch &watch)
      : Guard(watch,
              {Oracle::Sanity, "null-value", "tracked-op-replaced-by-null"}) {}

  void hearReplaced(Operation *op, ValueRange values) override {
    const Call &call = watch.calls.back();
    if (!llvm::is_contained(values, Value()) ||
        findStandIn(op, values, call.step))
      return;
    // A conversion's listener does not pass over dead handles.
    if (llvm::any_of(watch.holdings->findHolders(*call.state, {op}),
                     [&](Value handle) {
                       return call.name() == "apply_conversion_patterns" ||
                              watch.isLive(handle, /*countsUsesInside=*/true);
                     }))
      foresee(call, "replaces a result of " + watch.nameOf(op) +
                        ", which a handle holds, by a null value");
  }
};
const Guarded<NullReplacement> kNullReplacement;
} // namespace
