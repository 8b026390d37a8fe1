// Makes a finding small, and shows the worst harm that it can do.

#ifndef ROLLFUZZ_EXECUTOR_REDUCE_H
#define ROLLFUZZ_EXECUTOR_REDUCE_H

#include "src/executor/Target.h"

#include <chrono>

namespace rollfuzz {

/// Each step that keeps a hang waits for the timer, so that is first set short.
inline constexpr int kHastyHangMilliseconds = 25;

/// Shrinks the case while it keeps the finding, at the worst severity that it
/// has now. Null if it does not have the finding. Once `deadline` passes, no
/// further step is tried. It first goes by a hasty test where there is one, and
/// starts again if the result does not pass a real check.
InputRef reduce(const InputRef &input, const std::string &signature,
                const llvm::StringSet<> &known,
                Clock::time_point deadline = Clock::time_point::max());

/// For a latent finding: searches for a continuation of the case, and choices
/// for the allocator, by which it becomes wrong IR or a crash, and reduces
/// that. Gives `reduced` back if a fixed number of tries finds nothing worse.
InputRef worsen(const InputRef &reduced, const std::string &signature,
                const llvm::StringSet<> &known,
                Clock::time_point deadline = Clock::time_point::max());

} // namespace rollfuzz

#endif // ROLLFUZZ_EXECUTOR_REDUCE_H
