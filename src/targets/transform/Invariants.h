// The state's own invariants: there is one frame for each region being run and
// no other, forward and reverse maps hold the same pairs, and a look-up answers
// from the frames up to the nearest isolated region.
//
// They cannot see a mistake that both maps share, nor how often a pair repeats.

#ifndef ROLLFUZZ_TRANSFORM_INVARIANTS_H
#define ROLLFUZZ_TRANSFORM_INVARIANTS_H

#include "src/oracle/FindingLog.h"
#include "src/targets/transform/Script.h"

namespace rollfuzz::handles {

/// Thrown once a finding is in the log: the model no longer fits the state.
struct Diverged {};

/// Records the finding, and throws `Diverged`.
[[noreturn]] void diverge(FindingLog &log, const Signature &signature,
                          Severity severity, FindingLog::Explain explain);

/// Of the bodies being run, outermost first, those that a look-up reaches.
llvm::ArrayRef<int> visibleBodies(const Script &script,
                                  llvm::ArrayRef<int> running);

/// `consumed` says, for each handle, whether a step has consumed it.
void checkInvariants(const Script &script, const Mappings &state,
                     llvm::ArrayRef<int> running,
                     const std::vector<bool> &consumed, const Scene &scene,
                     FindingLog &log);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_INVARIANTS_H
