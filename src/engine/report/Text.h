// Words and numbers as the reports show them.

#ifndef ROLLFUZZ_ENGINE_REPORT_TEXT_H
#define ROLLFUZZ_ENGINE_REPORT_TEXT_H

#include "src/records/Summary.h"
#include "src/support/Quoting.h"

#include "llvm/ADT/StringRef.h"

namespace rollfuzz {

/// Printable, and safe in an element or a quoted attribute.
std::string htmlText(llvm::StringRef text);

/// 1,234,567.
std::string countText(uint64_t count);
/// 45 s, 12.5 min or 3 h.
std::string durationText(double seconds);
/// Cases a second.
std::string speedText(uint64_t cases, double seconds);

/// The totals, in a sentence.
std::string verdictsText(const Verdicts &verdicts);

/// `cause` comes from a run, and is untrusted.
struct VerdictRow {
  std::string verdict, cause, cases, share;
};
/// For one of `kEarlyEndings`; the commonest cause first.
std::vector<VerdictRow> verdictRows(const Verdicts &verdicts, Ending ending);

/// Lines for people, each with at most `mostNames` names, which are untrusted.
std::vector<std::string> describeCounts(const Counts &counts, size_t mostNames);

inline llvm::StringRef severityText(Severity severity) {
  return nameIn(kSeverityNames, severity);
}

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_REPORT_TEXT_H
