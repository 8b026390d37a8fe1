// Makes a finding small, and shows the worst harm that it can do.

#ifndef ROLLFUZZ_TRIAGE_REDUCE_H
#define ROLLFUZZ_TRIAGE_REDUCE_H

#include "src/target/Target.h"

#include <chrono>

namespace rollfuzz {

using Clock = std::chrono::steady_clock;

/// Shrinks the case while it keeps the finding, at the worst severity that it
/// has now. Null if it does not have the finding. Once `deadline` passes, no
/// further step is tried.
InputRef reduce(const InputRef &input, const std::string &signature,
                const llvm::StringSet<> &known,
                Clock::time_point deadline = Clock::time_point::max());

/// For a latent finding: searches for a continuation of the case, and choices
/// for the allocator, by which it becomes wrong IR or a crash. Null if a fixed
/// number of tries finds none.
InputRef escalate(const InputRef &input, const std::string &signature,
                  const llvm::StringSet<> &known,
                  Clock::time_point deadline = Clock::time_point::max());

/// Escalates a latent finding and reduces it again. Gives `reduced` back if it
/// is no latent one, or nothing worse is found.
InputRef worsen(const InputRef &reduced, const std::string &signature,
                const llvm::StringSet<> &known,
                Clock::time_point deadline = Clock::time_point::max());

/// `reduce`, and then `worsen`.
InputRef
reduceAndEscalate(const InputRef &input, const std::string &signature,
                  const llvm::StringSet<> &known,
                  Clock::time_point deadline = Clock::time_point::max());

} // namespace rollfuzz

#endif // ROLLFUZZ_TRIAGE_REDUCE_H
