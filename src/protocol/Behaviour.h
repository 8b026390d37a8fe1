// What a user of the conversion driver can observe.

#ifndef ROLLFUZZ_PROTOCOL_BEHAVIOUR_H
#define ROLLFUZZ_PROTOCOL_BEHAVIOUR_H

#include "src/protocol/Verdict.h"

#include "llvm/ADT/STLExtras.h"

#include <array>

namespace rollfuzz {

enum class Observable : uint8_t {
  Attempts,
  Handed,
  HandedWithoutConverter,
  Notifications,
  Materializations,
  Diagnostics,
  Outcome,
  Output
};
inline constexpr std::array kObservableNames{"attempts",
                                             "handed",
                                             "handed-without-converter",
                                             "notifications",
                                             "materializations",
                                             "diagnostics",
                                             "outcome",
                                             "output"};
/// The first line of a transcript, where it holds.
inline constexpr llvm::StringLiteral kRollbackIsOff =
    "attempts: rollback is off";

inline bool hasHarm(const Verdict &verdict) {
  return llvm::any_of(verdict.findings,
                      [](const Finding &finding) { return !finding.isNote; });
}
inline bool crashesAfterMisuse(const Verdict &verdict) {
  return !verdict.misuse.empty() &&
         llvm::any_of(verdict.findings, [](const Finding &finding) {
           return finding.severity == Severity::Crash;
         });
}
/// The lines that two drivers must share. The outcome of a misuse is added only
/// here, since a process that crashed cannot write it down.
inline std::vector<std::string> transcriptOf(const Verdict &verdict) {
  std::vector<std::string> lines = verdict.trace;
  if (!verdict.misuse.empty())
    lines.push_back("outcome: the misuse " + verdict.misuse +
                    (crashesAfterMisuse(verdict) ? " ends in a crash"
                     : verdict.refusal.empty()   ? " passes"
                                                 : " is refused"));
  return lines;
}
/// Whether the run is one that another driver must match. One with misuse is,
/// since code that got away with it may depend on that.
inline bool isReference(const Verdict &verdict) {
  return (verdict.ending == Ending::Checked || !verdict.misuse.empty()) &&
         !hasHarm(verdict);
}

/// Its words are cases. It answers with a `Verdict` of each one's first run,
/// whose `trace` has lines of the form "ASPECT: TEXT", in the order in which
/// they happened.
inline constexpr llvm::StringLiteral kObserveService = "observe";
/// It answers with the texts of the cases that are one step smaller than the
/// request's.
inline constexpr llvm::StringLiteral kSmallerService = "smaller";
/// Its words are a seed and a count. It answers with the texts of so many new
/// cases, which are mutants of the request's if it has one.
inline constexpr llvm::StringLiteral kGenerateService = "generate";
/// It makes the same cases, and answers with a hash of each one's transcript,
/// which is far quicker. That is 0 if the run is no reference.
inline constexpr llvm::StringLiteral kDigestService = "digest";

} // namespace rollfuzz

#endif // ROLLFUZZ_PROTOCOL_BEHAVIOUR_H
