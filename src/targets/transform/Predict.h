// What the documentation says that a transform binds and returns.

#ifndef ROLLFUZZ_TRANSFORM_PREDICT_H
#define ROLLFUZZ_TRANSFORM_PREDICT_H

#include "src/interpreter/Listener.h"

namespace rollfuzz::handles {

/// What the model knows of a transform.
enum class Kind : uint8_t {
  Sequence,
  Foreach,
  ForeachMatch,
  Collect,
  Alternatives,
  Merge,
  Split,
  Replicate,
  Count,
  /// Changes no handle but its own results, which the model takes on trust.
  Query,
  /// Changes the payload, and handles only through the tracking listener.
  Rewrite,
  /// May change handles as it likes.
  Foreign,
};

Kind kindOf(mlir::Operation *step);
inline bool runsRegions(Kind kind) { return kind <= Kind::Alternatives; }
inline bool changesPayload(Kind kind) { return kind >= Kind::Rewrite; }

/// For each of several handles, its payload, or nothing for "cannot say".
using Prediction = std::vector<std::optional<Entities>>;

/// How far a step has come with its regions.
struct Progress {
  Kind kind;
  /// What they have yielded for its results.
  std::vector<Entities> gathered;
  /// Between a matcher and its action, what the matcher yielded.
  std::optional<std::vector<Entities>> matched;
  /// How often it has entered one.
  size_t entries = 0;

  /// Takes note of a region that ran to its end.
  void gather(std::vector<Entities> yields, bool isMatcher);
};

/// `inputs` are what the step takes its operands to hold.
Prediction predictArguments(const Progress &progress,
                            llvm::ArrayRef<Entities> inputs);

/// For a step that succeeded.
Prediction predictResults(const Progress &progress, const Call &call);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_PREDICT_H
