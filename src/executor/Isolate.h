// Checks in a child process, so that a crash or a hang is just a finding.

#ifndef ROLLFUZZ_EXECUTOR_ISOLATE_H
#define ROLLFUZZ_EXECUTOR_ISOLATE_H

#include "src/executor/Target.h"

namespace rollfuzz {

/// The child starts as a copy of this process, so a caller that never checks in
/// its own process gets a fresh driver each time.
Verdict checkIsolated(const Input &input, const CheckOptions &options);

/// The same, but many times faster: the cases share a child until one crashes.
std::vector<Verdict> checkEach(llvm::ArrayRef<InputRef> inputs,
                               const CheckOptions &options);

/// As `checkIsolated`, for a report. A crash or wrong IR can end a check before
/// it compares with rollback off, so that mode then gets a process of its own.
Verdict explainIsolated(const Input &input, CheckOptions options);

/// Checks `next(verdict)` over and over in one child, each time passing the
/// verdict before. The search ends with null, or with a crash. The result is
/// the last check's, with the case in `text`.
Verdict searchIsolated(llvm::function_ref<InputRef(const Verdict *)> next,
                       const CheckOptions &options, std::string &text);

} // namespace rollfuzz

#endif // ROLLFUZZ_EXECUTOR_ISOLATE_H
