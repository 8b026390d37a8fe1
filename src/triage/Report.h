// A finding as people read it.

#ifndef ROLLFUZZ_TRIAGE_REPORT_H
#define ROLLFUZZ_TRIAGE_REPORT_H

#include "src/triage/Isolate.h"
#include "src/triage/Known.h"

namespace rollfuzz {

/// The shell command that replays a case file, with the fault that is planted.
std::string replayCommand(llvm::StringRef path);

struct ReportContext {
  /// Its entry in the known findings, or null.
  const KnownFinding *known = nullptr;
  std::string replay;
  /// It did not happen again in a fresh process.
  bool flaky = false;
};

/// The first screen. It is in colour if `out` has colours enabled.
void printFinding(llvm::raw_ostream &out, const Finding &finding,
                  const Verdict &verdict, const ReportContext &context);

/// What follows the findings: the first run's output and each that differs from
/// it (or, with `everyOutput`, all), and then ASan's report.
void printEvidence(llvm::raw_ostream &out, const Isolated &result,
                   bool everyOutput);

} // namespace rollfuzz

#endif // ROLLFUZZ_TRIAGE_REPORT_H
