// The expensive checks let a marked handle be yielded. That is common, and is
// reported only if the handle's payload is gone.

#include "src/interpreter/Watch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct UncheckedYield : Guard {
  explicit UncheckedYield(HandleWatch &watch)
      : Guard(watch, {Oracle::Invalidated, "use-not-rejected", "by-yield"}) {}

  void judge(Anomaly &anomaly) override {
    if (anomaly.signature == signature && anomaly.severity == Severity::Latent)
      anomaly.fate = Anomaly::Excused;
  }
};
const Guarded<UncheckedYield> kUncheckedYield;
} // namespace
