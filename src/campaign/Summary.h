// A campaign's summary.json.

#ifndef ROLLFUZZ_CAMPAIGN_SUMMARY_H
#define ROLLFUZZ_CAMPAIGN_SUMMARY_H

#include "src/oracle/Verdict.h"
#include "src/probe/Version.h"

#include "llvm/Support/Error.h"

#include <set>

namespace rollfuzz {

struct FindingSummary {
  std::string id, signature, summary;
  Severity severity;
  bool known, flaky;
  /// Relative to the output folder.
  std::string casePath;
  double firstSeenSeconds;
  /// It was saved as it was seen, and a resumed campaign will reduce it.
  bool awaitsReduction = false;
  /// To its cause; see src/triage/Causes.h.
  std::set<std::string> clues;
  /// For a symptom that is reduced: the id of its finding.
  std::string symptomOf;
  /// For a shelved finding: the planted fault that it was found with.
  std::string fault;
};

/// A known or saved finding whose case no longer shows it.
struct FixedFinding {
  std::string id, signature;
};

/// The totals at one moment.
struct Sample {
  double seconds;
  uint64_t cases, reachedEdges;
};

/// Its numbers cover every run in the folder since the driver last changed.
struct Summary {
  std::string target, fault;
  uint32_t seed = 0;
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
  /// Findings of another planted fault, kept until it is planted again.
  std::vector<FindingSummary> shelved;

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

#endif // ROLLFUZZ_CAMPAIGN_SUMMARY_H
