// The expensive checks stop at the nearest isolated region, so they miss a
// caller's handle to what a callee consumes.

#include "src/interpreter/Watch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct HiddenConsumer : Guard {
  explicit HiddenConsumer(HandleWatch &watch)
      : Guard(watch, {Oracle::Invalidated, "use-not-rejected",
                      "consumed-behind-isolation"}) {}

  bool overlooks(Value handle) const override {
    return !watch.isInSight(handle);
  }

  void judge(Anomaly &anomaly) override {
    const Signature &seen = anomaly.signature;
    if (seen.oracle == Oracle::Invalidated &&
        (seen.detail == "by-step" || seen.detail == "unmarked") &&
        anomaly.handle &&
        watch.holdings->of(anomaly.handle).overlookedBy == this)
      anomaly.signature = Signature(seen.oracle, seen.what, signature.detail);
  }
};
const Guarded<HiddenConsumer> kHiddenConsumer;
} // namespace
