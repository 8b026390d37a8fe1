// Checks a tool's passes on one input: a plain run, and the twins that the
// settings and that run call for.

#ifndef ROLLFUZZ_PASSES_CHECK_H
#define ROLLFUZZ_PASSES_CHECK_H

#include "src/oracle/FindingLog.h"
#include "src/passes/Plan.h"
#include "src/passes/Settings.h"
#include "src/passes/Tool.h"

namespace rollfuzz::passes {

struct PassFinding : Finding {
  /// The part of the input that shows it.
  std::string input;
  std::string sanitizerReport;
};

struct CheckResult {
  std::vector<PassFinding> findings;
  /// Of the plain run on the whole input, with the twins' rollbacks added.
  Tally tally;
  int waitStatus = 0;
  double cpuSeconds = 0;
  /// ASan's report, if that run crashed and it is no finding.
  std::string sanitizerReport;
  /// How the run with rollback off differed; empty if it did not.
  std::string withoutRollback;
};

/// With `isVisible`, the plain run's output and diagnostics are the user's.
CheckResult checkPasses(const Tool &tool, llvm::MemoryBufferRef input,
                        const Settings &settings, const CheckOptions &options,
                        bool isVisible);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASSES_CHECK_H
