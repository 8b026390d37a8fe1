// Checks a tool's passes on one input: a plain run, and the twins that the
// settings and that run call for.

#ifndef ROLLFUZZ_PASS_RUN_CHECK_H
#define ROLLFUZZ_PASS_RUN_CHECK_H

#include "src/oracle/FindingLog.h"
#include "src/targets/pass/run/Settings.h"
#include "src/targets/pass/run/Tool.h"
#include "src/targets/pass/track/Plan.h"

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
  /// Why some check was left out, or null.
  const Reason *abandoned = nullptr;

  /// Sets the ending. Past a known bug that does harm, a run cannot be judged.
  void conclude(Verdict &verdict, const llvm::StringSet<> *known) const;
};

/// With `isVisible`, the plain run's output and diagnostics are the user's.
CheckResult checkPasses(const Tool &tool, llvm::MemoryBufferRef input,
                        const Settings &settings, const CheckOptions &options,
                        bool isVisible);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_RUN_CHECK_H
