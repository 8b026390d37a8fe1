// How long the fuzzer takes, from an empty corpus, to find a planted fault.

#ifndef ROLLFUZZ_ENGINE_BENCH_FAULTTRIALS_H
#define ROLLFUZZ_ENGINE_BENCH_FAULTTRIALS_H

#include "src/engine/targets/Executor.h"
#include "src/protocol/Channel.h"

namespace rollfuzz {

/// A set of checks whose finding power is measured.
struct Contender {
  llvm::StringLiteral name;
  Checks checks;
  llvm::StringLiteral asanOptions;
};

inline constexpr Contender kContenders[] = {
    {"all", Checks::All, ""},
    {"allocator", Checks::Allocator, ""},
    {"no-quarantine", Checks::Sanitizer,
     "quarantine_size_mb=0:thread_local_quarantine_size_kb=0"},
    {"asan", Checks::Sanitizer, "quarantine_size_mb=256"},
};

struct TrialSettings {
  const Executor *executor;
  double seconds;
  /// The stock findings that the worker steps over.
  llvm::StringSet<> known;
};

/// Fuzzes the fault that is planted, on one core, in a folder of its own. The
/// result is the first finding whose case is clean of it with the fault off,
/// and is empty for a miss.
llvm::Expected<std::optional<Sighting>> runTrial(const TrialSettings &settings,
                                                 const Contender &contender,
                                                 uint32_t seed);

/// The middle time, where a miss is longer than any. Of two, the longer.
std::optional<double> medianTime(std::vector<std::optional<double>> times);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_BENCH_FAULTTRIALS_H
