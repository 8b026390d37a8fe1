// The expensive checks do not mark a consumed value handle that is empty.

#include "src/interpreter/Watch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct ConsumedEmptyValue : Guard {
  explicit ConsumedEmptyValue(HandleWatch &watch)
      : Guard(watch,
              {Oracle::Invalidated, "use-not-rejected", "empty-value-handle"}) {
  }

  bool overlooks(Value handle) const override {
    return sortOf(handle) == Sort::Value && watch.read(handle).empty();
  }

  void judge(Anomaly &anomaly) override {
    if (anomaly.signature.detail == "by-step" && anomaly.handle &&
        watch.holdings->of(anomaly.handle).overlookedBy == this)
      anomaly.signature = signature;
  }
};
const Guarded<ConsumedEmptyValue> kConsumedEmptyValue;
} // namespace
