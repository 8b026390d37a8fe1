// How large a case and its run may grow. A plan that would pass a limit is
// skipped, so the limits are part of what a case means.

#ifndef ROLLFUZZ_CONVERSION_CASE_LIMITS_H
#define ROLLFUZZ_CONVERSION_CASE_LIMITS_H

#include <cstddef>

namespace rollfuzz {

struct Limits {
  size_t payloadOps;
  /// Cloning doubles the IR, so the model needs a bound of its own.
  size_t modelOps;
  int regionDepth;
  /// Of one op. A block's arguments count as results.
  int results, operands;
  /// Backtracking is exponential, so attempts are bounded in number and depth.
  int attempts;
  size_t attemptDepth;
  /// How many times the usual CPU time a run may take.
  int patience;
  /// The broken rules, with the numbers above.
  const char *tooDeep, *tooWide, *tooManyArguments;
};

inline constexpr Limits kUsualLimits{
    128,
    384,
    8,
    24,
    32,
    64,
    5,
    1,
    "regions nest deeper than the limit of 8",
    "an op has more than the limit of 24 results or 32 operands",
    "a block has more than the limit of 24 arguments"};

/// With the option `large`.
inline constexpr Limits kLargeLimits{
    512,
    1536,
    24,
    72,
    96,
    512,
    48,
    10,
    "regions nest deeper than the limit of 24",
    "an op has more than the limit of 72 results or 96 operands",
    "a block has more than the limit of 72 arguments"};

inline constexpr int kMaxBlocksInRegion = 32;

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_LIMITS_H
