// A step that is rejected for consuming one entity twice has no results.

#include "src/interpreter/Watch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct UnsetResults : Guard {
  explicit UnsetResults(HandleWatch &watch)
      : Guard(watch, {Oracle::Model, "no-entry", "step-rejected-for-repeats"}) {
  }

  void stepBegins(const Call &call) override {
    if (call.consumesRepeats && watch.checksAreOn())
      rejected.insert(call.step);
    else
      rejected.erase(call.step);
  }

  void judge(Anomaly &anomaly) override {
    if (!anomaly.signature.is(Oracle::Model, "no-entry") ||
        !rejected.contains(anomaly.handle.getDefiningOp()))
      return;
    anomaly.signature = signature;
    anomaly.remark = "the expensive checks failed the step, and set no result";
  }

  DenseSet<Operation *> rejected;
};
const Guarded<UnsetResults> kUnsetResults;
} // namespace
