// A finding as people read it.

#ifndef ROLLFUZZ_RECORDS_REPORT_H
#define ROLLFUZZ_RECORDS_REPORT_H

#include "src/records/Known.h"

namespace rollfuzz {

/// What starts the program `rollfuzz`, for a shell.
std::string engineCommand();

/// Wherever a planted fault is named, this stands for `--fixed`.
inline constexpr llvm::StringLiteral kAllFixes = "fixed";

/// The flag that chooses the fault or the fixes, after a space; or nothing.
std::string driverFlag(llvm::StringRef fault);

/// The shell command that replays a case file, with that flag, and with the
/// tool of `--tool` or else `tool`.
std::string replayCommand(llvm::StringRef path, llvm::StringRef fault,
                          llvm::StringRef tool = "");

struct ReportContext {
  /// Its entry in the known findings, or null.
  const KnownFinding *known = nullptr;
  std::string replay;
  /// It did not happen again in a fresh process.
  bool flaky = false;
};

/// The lines that say why a conversion failed, where that is no finding.
void printExplanation(llvm::raw_ostream &out, const Finding &failure);

/// The first screen. It is in colour if `out` has colours enabled.
void printFinding(llvm::raw_ostream &out, const Finding &finding,
                  const Verdict &verdict, const ReportContext &context);

/// What follows the findings: the first run's output and each that differs from
/// it (or, with `everyOutput`, all), and then ASan's report.
void printEvidence(llvm::raw_ostream &out, const Verdict &verdict,
                   bool everyOutput);

} // namespace rollfuzz

#endif // ROLLFUZZ_RECORDS_REPORT_H
