// `foreach_match` gives its matchers a copy of what its operands held at the
// start. That is reported only once the copy holds freed IR.

#include "src/interpreter/Watch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct ForeachMatchInputs : Guard {
  explicit ForeachMatchInputs(HandleWatch &watch)
      : Guard(watch, {Oracle::Freed, "bound-by-foreach_match"}) {}

  void judge(Anomaly &anomaly) override {
    if (anomaly.signature.detail != "set-by-foreach_match")
      return;
    const Call &call = watch.calls.back();
    auto argument = dyn_cast<BlockArgument>(anomaly.handle);
    if (argument && findMatcher(call.step, *argument.getParentRegion()) &&
        watch.read(argument) == call.inputs[argument.getArgNumber()])
      anomaly.fate = Anomaly::Excused;
  }
};
const Guarded<ForeachMatchInputs> kForeachMatchInputs;
} // namespace
