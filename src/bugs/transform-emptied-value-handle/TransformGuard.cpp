// A value handle loses its entry along with its last value.

#include "src/interpreter/Watch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct EmptiedValueHandle : Guard {
  explicit EmptiedValueHandle(HandleWatch &watch)
      : Guard(watch, {Oracle::Model, "no-entry", "last-value-dropped"}) {}

  void judge(Anomaly &anomaly) override {
    if (anomaly.signature.text != "model/no-entry/value" ||
        anomaly.lostPayload || !watch.holdings->of(anomaly.handle).wasBound)
      return;
    anomaly.signature = signature;
    anomaly.remark = "its last value went, and the entry with it";
  }
};
const Guarded<EmptiedValueHandle> kEmptiedValueHandle;
} // namespace
