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
/// Marks a folder whose results `verify` has written, and may replace.
inline constexpr llvm::StringLiteral kVerifyMark = ".verify";
/// Beside a copy of rollfuzz that has a patch's driver, and no fixed one.
inline constexpr llvm::StringLiteral kPatchedMark = ".patched";

class CampaignFolder {
public:
  explicit CampaignFolder(std::string path) : path(std::move(path)) {}
  CampaignFolder(const CampaignFolder &) = delete;
  ~CampaignFolder();

  /// Makes the folder this process's alone, until this object or the process
  /// ends, and clears away what a killed campaign left. It refuses a folder in
  /// which the user's own files have the names that a campaign uses.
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

/// As `replayCommand`, for a line that is saved: it runs from any folder.
std::string savedReplayCommand(llvm::StringRef path, llvm::StringRef fault,
                               llvm::StringRef tool = "");

/// The column at which the values of a report start.
inline constexpr size_t kReportIndent = 15;

/// The value of a line of a report, such as its `signature`; empty if it has
/// none.
llvm::StringRef findReportField(llvm::StringRef report, llvm::StringRef label);
/// The same, with the lines that go on from it.
std::vector<llvm::StringRef> findReportLines(llvm::StringRef report,
                                             llvm::StringRef label);
/// The lines of its `source` that have a place, as `FILE:LINE, in FUNCTION`,
/// the innermost first.
std::vector<llvm::StringRef> findSourcePlaces(llvm::StringRef report);

/// libFuzzer's name for a case, by which a whole one is told from a part.
std::string nameOfCase(llvm::StringRef text);
/// Whether it has the form of such a name.
bool isNameOfCase(llvm::StringRef name);

/// The name of the folder in `findings/` for a signature.
std::string idOf(llvm::StringRef signature);

/// The folders at or below `path` that hold a campaign, or the findings of
/// `opt`, in order. One that has lost its summary is among them.
llvm::Expected<std::vector<std::string>> findCampaigns(llvm::StringRef path);

} // namespace rollfuzz

#endif // ROLLFUZZ_RECORDS_FOLDER_H
