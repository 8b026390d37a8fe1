// What the documentation says that a transform binds and returns.

#ifndef ROLLFUZZ_TRANSFORM_PREDICT_H
#define ROLLFUZZ_TRANSFORM_PREDICT_H

#include "src/targets/transform/Script.h"

namespace rollfuzz::handles {

/// For each of several handles, its payload, or nothing for "cannot say".
using Prediction = std::vector<std::optional<Entities>>;

/// A step that has begun and not ended.
struct Call {
  int step;
  /// What its operands held when it began.
  std::vector<Entities> inputs;
  /// What its regions have yielded for its results.
  std::vector<Entities> gathered;
  /// Between a matcher and its action, what the matcher yielded.
  std::optional<std::vector<Entities>> matched;
  /// How often it has entered a region.
  size_t entries = 0;
};

Prediction predictArguments(const Transform &step, const Call &call,
                            const Body &body);

/// Takes note of a region that ran to its end.
void gatherYields(const Transform &step, Call &call, bool isMatcher,
                  std::vector<Entities> yields);

/// For a step that succeeded.
Prediction predictResults(const Transform &step, const Call &call,
                          const Scene &scene);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_PREDICT_H
