// What libFuzzer learns from a run of real passes. The run is in a child
// process, and prebuilt passes have no edge counters.

#ifndef ROLLFUZZ_PASS_TRACK_GUIDANCE_H
#define ROLLFUZZ_PASS_TRACK_GUIDANCE_H

#include "src/protocol/Verdict.h"

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace rollfuzz::passes {

/// Counts how an attempt of the pattern ended, at its depth of nesting.
void noteOutcome(llvm::StringRef pattern, std::optional<Trigger> undoneBy,
                 size_t depth);

void clearCounters();
/// This process's counters, the driver's edges among them.
std::string exportCounters();
/// Takes in what a child exported.
void importCounters(llvm::StringRef counters);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_GUIDANCE_H
