// From MLIR 23 on, `apply_patterns` lists the nested ops once for all its
// rounds.

#include "src/interpreter/Watch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct StaleOpList : Guard {
  explicit StaleOpList(HandleWatch &watch)
      : Guard(watch,
              {Oracle::Sanity, "freed-nested-op", "kept-for-next-round"}) {}

  void rewrite(ArrayRef<Operation *> ops) override {
    if (findFreed(Entities(ops.begin(), ops.end())))
      foresee(watch.calls.back(),
              "gives the greedy driver an op that an earlier round has erased");
  }
};
const Guarded<StaleOpList> kStaleOpList;
} // namespace
