// The layout of a campaign's folder, and the right to write to it.

#ifndef ROLLFUZZ_RECORDS_FOLDER_H
#define ROLLFUZZ_RECORDS_FOLDER_H

#include "src/support/Files.h"

namespace rollfuzz {

inline constexpr llvm::StringLiteral kSummaryFile = "summary.json",
                                     kCaseFile = "case.mlir",
                                     kReportFile = "report.txt",
                                     kFindingsFolder = "findings",
                                     kSymptomsFolder = "symptoms";

class CampaignFolder {
public:
  explicit CampaignFolder(std::string path) : path(std::move(path)) {}
  CampaignFolder(const CampaignFolder &) = delete;
  ~CampaignFolder();

  /// Makes the folder this process's alone, until this object or the process
  /// ends, and clears away what a killed campaign left.
  llvm::Error claim();

  std::string summary() const { return joinPath(path, kSummaryFile); }
  std::string corpus() const { return joinPath(path, "corpus"); }
  /// Sightings that are not yet saved as findings.
  std::string inbox() const { return joinPath(path, "inbox"); }
  /// Logs, counters, the queue, and the cases on which workers died.
  std::string workers() const { return joinPath(path, "workers"); }

  /// Where workers write the cases that are bound for the corpus.
  std::string queue() const { return joinPath(workers(), "queue"); }

  const std::string path;

private:
  int lock = -1;
};

/// The name of the folder in `findings/` for a signature.
std::string idOf(llvm::StringRef signature);

/// The folders at or below `path` that hold a summary, in order.
llvm::Expected<std::vector<std::string>> findCampaigns(llvm::StringRef path);

} // namespace rollfuzz

#endif // ROLLFUZZ_RECORDS_FOLDER_H
