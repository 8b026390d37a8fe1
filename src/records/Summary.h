// A campaign's summary.json.

#ifndef ROLLFUZZ_RECORDS_SUMMARY_H
#define ROLLFUZZ_RECORDS_SUMMARY_H

#include "src/protocol/Verdict.h"
#include "src/support/Version.h"

#include "llvm/Support/Error.h"

#include <map>
#include <set>

namespace rollfuzz {

/// Evidence of a finding's cause; see src/executor/Causes.h.
using Clues = std::set<std::string>;

inline bool shareClue(const Clues &left, const Clues &right) {
  return llvm::any_of(
      left, [&](const std::string &clue) { return right.count(clue); });
}

/// The sums of `Verdict::counts`, by topic and name.
using Counts = std::map<std::string, std::map<std::string, uint64_t>>;

/// The endings other than `Checked`, as summaries list them.
inline constexpr std::array kEarlyEndings{Ending::Failed, Ending::Stopped,
                                          Ending::Abandoned};

/// How the checks of many cases ended.
struct Verdicts {
  uint64_t checked = 0;
  /// By the name of the known bug, of the reason, and of the pass.
  std::map<std::string, uint64_t> stopped, abandoned, failed;

  /// For any ending but `Checked`.
  const std::map<std::string, uint64_t> &causesOf(Ending ending) const;
  void add(Ending ending, const std::string &cause, uint64_t count = 1);
  Verdicts &operator+=(const Verdicts &other);
  uint64_t count(Ending ending) const;
  uint64_t total() const;
};

struct FindingSummary {
  std::string id, signature, summary;
  Severity severity;
  bool known, flaky;
  /// Relative to the output folder.
  std::string casePath;
  double firstSeenSeconds;
  /// It was saved as it was seen, and a resumed campaign will reduce it.
  bool awaitsReduction = false;
  Clues clues;
  /// For a symptom that is reduced: the id of its finding.
  std::string symptomOf;
  /// For a shelved finding: the planted fault that it was found with.
  std::string fault;
  /// The path of the team's tool that it was found with, if any.
  std::string tool;
  /// If it is known only because a fix cures its case: that bug's name. This
  /// excuses no other case.
  std::string curedBy;
  /// Of its files as they were saved, so that a damaged case is not taken for
  /// fixed, and the user's edits are kept.
  std::string caseHash, reportHash;
};

/// A known or saved finding whose case no longer shows it.
struct FixedFinding {
  std::string id, signature;
  /// If that does not prove it fixed: what the case does now.
  std::string doubt;
};

/// The totals at one moment.
struct Sample {
  double seconds;
  uint64_t cases, reachedEdges;
};

/// The `target` of a folder that `opt --out` fills.
inline constexpr llvm::StringLiteral kOptTarget = "opt";

/// Its numbers cover every run in the folder since the driver last changed.
struct Summary {
  std::string target, fault;
  uint64_t seed = 0;
  double seconds = 0;
  Statistics statistics;
  size_t reachedEdges = 0, edgeCount = 0;
  std::vector<FindingSummary> findings;
  std::vector<FixedFinding> fixed;
  std::vector<Sample> history;
  std::string mlir = kMlirRelease;
  uint64_t runs = 0, workerDeaths = 0;
  /// For `opt`: the conversions that it saw, and those that had rollback off.
  uint64_t conversions = 0, conversionsWithoutRollback = 0;
  /// New signatures that seem to have the cause of one of `findings`, or that
  /// have yet to be compared with them.
  std::vector<FindingSummary> symptoms;
  /// Findings of another planted fault, kept until it is planted again; and
  /// those that are undecided.
  std::vector<FindingSummary> shelved;
  /// They add up to `statistics.cases`.
  Verdicts verdicts;
  /// The path of `fuzz --tool`, if that was given.
  std::string tool;
  Counts counts;
  /// As `fixed`, but in doubt.
  std::vector<FixedFinding> undecided;

  /// The finding or symptom with the signature, or null.
  FindingSummary *find(llvm::StringRef signature);
  size_t countNew() const;
  /// Adds the totals to the history, unless the last sample is recent. Samples
  /// thin out as the campaign ages, so that a year has under a thousand.
  void sample(bool isLast);
};

std::string printSummary(const Summary &summary);

/// Only `cases`, `seconds`, `rollbacks` and `findings` must be there. An error
/// names the file and the field.
llvm::Expected<Summary> loadSummary(llvm::StringRef path);

} // namespace rollfuzz

#endif // ROLLFUZZ_RECORDS_SUMMARY_H
