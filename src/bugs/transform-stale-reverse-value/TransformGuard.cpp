// A consumed value handle stays in the reverse map.

#include "src/interpreter/Watch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct StaleReverseValue : Guard {
  explicit StaleReverseValue(HandleWatch &watch)
      : Guard(watch, {Oracle::Reverse, "entry-left", "consumed-value-handle"}) {
  }

  void judge(Anomaly &anomaly) override {
    if (anomaly.signature.text != "reverse/entry-left/value" ||
        !watch.holdings->of(anomaly.handle).wasConsumed ||
        Holdings::hasEntry(*watch.calls.back().state, anomaly.handle))
      return;
    anomaly.signature = signature;
    anomaly.remark = "the handle is consumed";
    anomaly.fate = Anomaly::Noted;
  }
};
const Guarded<StaleReverseValue> kStaleReverseValue;
} // namespace
