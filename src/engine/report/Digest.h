// The runs in some folders, merged: what every form of the report shows.
//
// The folders may come from anywhere, so all text in a digest is untrusted.

#ifndef ROLLFUZZ_ENGINE_REPORT_DIGEST_H
#define ROLLFUZZ_ENGINE_REPORT_DIGEST_H

#include "src/records/Known.h"
#include "src/records/Summary.h"

#include <set>

namespace rollfuzz {

inline void addCounts(Counts &sum, const Counts &more) {
  for (const auto &[topic, rows] : more)
    for (const auto &[name, times] : rows)
      sum[topic][name] += times;
}

struct CampaignRun {
  std::string folder;
  Summary summary;
};

/// Runs of one target on one driver. Only their numbers can be added up.
struct Setup {
  /// Such as "conversion on MLIR 22.1.8".
  std::string name;
  std::vector<CampaignRun> runs;
  Statistics statistics;
  Verdicts verdicts;
  Counts counts;
  /// Summed over the runs.
  double seconds = 0;
  /// Of the run that reached the most.
  size_t reachedEdges = 0, edgeCount = 0;
};

/// One signature, shown by the best of its cases: a new one, then the worst,
/// then one that replays, then the shortest.
struct MergedFinding : FindingSummary {
  /// The case's file, its text, its report, and the command that replays it.
  std::string path, text, report, replay;
  /// The code at fault, from the current folder; empty if it is not below that.
  std::string sourceFile;
  unsigned sourceLine = 0;
  std::set<std::string> setups;
  size_t runs = 0;
  /// The targets and faults of those set-ups. No cause spans two of them.
  std::set<std::string> subjects;
  /// If no run has yet compared it with its findings: the signature of one.
  std::string waitsOn;
  /// Other new signatures that seem to have its cause, or that wait on it.
  std::vector<MergedFinding> symptoms;

  /// Empty if it has no name but its signature.
  std::string knownName() const;
};

struct MergedFix : FixedFinding {
  std::string setup;
};

struct Digest {
  std::vector<Setup> setups;
  /// The new before the known, and then the worst first.
  std::vector<MergedFinding> findings;
  /// With those that are in doubt.
  std::vector<MergedFix> fixed;
  /// What could not be read.
  std::vector<std::string> problems;

  size_t countNew() const;
  uint64_t countCases() const;
  /// The verdict in a few words, none of them from the runs.
  std::string headline() const;
};

/// Reads every campaign at or below the folders, each once. `known` makes
/// known those findings that were new when they were seen. `ownFolder` holds
/// the project's own. Replay lines run from any folder, unless `keepsPaths`.
/// The user's home folder is written as `~` throughout.
Digest digestRuns(llvm::ArrayRef<std::string> folders,
                  llvm::ArrayRef<KnownFinding> known, llvm::StringRef ownFolder,
                  bool keepsPaths);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_REPORT_DIGEST_H
