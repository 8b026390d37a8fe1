// Checks in a child process, so that a crash or a hang is just a finding.

#ifndef ROLLFUZZ_TRIAGE_ISOLATE_H
#define ROLLFUZZ_TRIAGE_ISOLATE_H

#include "src/target/Target.h"

namespace rollfuzz {

struct Isolated {
  Verdict verdict;
  /// What ASan printed, if the check was asked to explain.
  std::string sanitizerReport;
};

/// The child starts as a copy of this process, so a caller that never checks in
/// its own process gets a fresh driver each time.
Isolated checkIsolated(const Input &input, const CheckOptions &options);

/// The same, with every twin, and going on after a finding.
Verdict checkThoroughly(const Input &input, const llvm::StringSet<> &known);

/// As `checkIsolated`, for a report. A crash or wrong IR can end a check before
/// it compares with rollback off, so that mode then gets a process of its own.
Isolated explainIsolated(const Input &input, CheckOptions options);

/// Checks `next(verdict)` over and over in one child, each time passing the
/// verdict before. The search ends with null, or with a crash. The result is
/// the last check's, with the case in `text`.
Isolated searchIsolated(llvm::function_ref<InputRef(const Verdict *)> next,
                        const CheckOptions &options, std::string &text);

} // namespace rollfuzz

#endif // ROLLFUZZ_TRIAGE_ISOLATE_H
