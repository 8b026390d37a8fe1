// The findings of a campaign, on disk and in its summary.
//
// A finding is saved as soon as it is seen, and again once it is reduced. Its
// files are written before the summary names them, and its sighting is removed
// after, so a campaign that is killed at any point only repeats work.
//
// Once there is a new finding, each further signature starts as a symptom. It
// becomes a finding if its reduced case shares no clue with an earlier one. So
// a finding is never taken back.

#ifndef ROLLFUZZ_ENGINE_CAMPAIGN_LEDGER_H
#define ROLLFUZZ_ENGINE_CAMPAIGN_LEDGER_H

#include "src/engine/campaign/Campaign.h"
#include "src/engine/campaign/Progress.h"
#include "src/engine/targets/Executor.h"
#include "src/records/Folder.h"
#include "src/support/ChildProcess.h"

namespace rollfuzz {

inline bool isAmongSymptoms(const FindingSummary &finding) {
  return llvm::StringRef(finding.casePath).starts_with(kSymptomsFolder);
}

class Ledger {
public:
  /// Confirms the known findings. Saving `summary` is left to the caller.
  Ledger(const CampaignSettings &settings, Summary &summary,
         Progress &progress);

  /// The signatures that workers may excuse.
  const llvm::StringSet<> &excused() const { return signatures; }

  llvm::ArrayRef<KnownFinding> confirmed() const { return known; }

  /// Checks the findings of earlier runs again: one may have been accepted or
  /// fixed since. A flaky one is fixed only if the driver has changed. Another
  /// planted fault fixes nothing, and shelves what it does not show. So does a
  /// case that now ends early. One whose case is lost or damaged stays open.
  /// What earlier runs have left in the inbox is checked likewise.
  llvm::Error review(bool driverChanged, const std::string &earlierFault);

  /// Whether a further case with the signature could change nothing.
  bool isSettled(const std::string &signature) const;

  /// Puts the case in the inbox, once for each signature.
  llvm::Error post(const LoadedCase &input,
                   llvm::ArrayRef<std::string> shown) const;

  /// For a signature that is not settled: judges the case, and saves it.
  llvm::Error add(const LoadedCase &input, const std::string &signature,
                  double seconds);

  /// The signatures that a case shows when it is checked as a worker would.
  std::vector<std::string> signaturesIn(const LoadedCase &input) const;

  /// Takes reduction a step further without waiting; it starts no step after
  /// `deadline`. Returns whether a finding was finished.
  llvm::Expected<bool> reduceSome(Clock::time_point deadline);
  bool hasUnreduced() const { return findUnreduced(); }

  /// For the end of a run: names the known findings that no case has shown.
  void announceGone() const;

  /// Prints the findings that the summary now names, and removes the old files
  /// of what has moved.
  void summaryWasSaved();

private:
  void recallIfKnown(const std::string &signature);
  Verdict replay(const LoadedCase &input, const std::string &signature) const;
  bool shows(const LoadedCase &input, const std::string &signature) const;
  bool counts(const std::string &signature) const;
  bool isGrouped(const FindingSummary &finding) const;
  bool mayBeSymptom(const FindingSummary &finding) const;
  /// The finding whose cause these clues point to, or null.
  const FindingSummary *findCause(const Clues &clues) const;
  FindingSummary *findUnreduced() const;

  // These four and `review` are in Resuming.cpp.
  llvm::Error takeStaleSightings();
  llvm::Error reviewOne(FindingSummary finding, bool driverChanged);
  void keepUnreplayed(FindingSummary finding, const llvm::Twine &why);
  llvm::Error retire(const FindingSummary &finding, const LoadedCase &input,
                     const Recheck &now);

  /// Saves it among the symptoms or among the findings, and lists it there.
  llvm::Error file(FindingSummary finding, const LoadedCase &input,
                   bool isSymptom);
  /// Replays the case, and writes it with its report.
  llvm::Error save(FindingSummary &finding, const LoadedCase &input,
                   bool prints);
  /// Runs in the background. Gives the clues on one line, and then the case.
  std::string work(const FindingSummary &finding,
                   Clock::time_point deadline) const;
  llvm::Error finish(FindingSummary &finding, llvm::StringRef result);

  const CampaignSettings &settings;
  Summary &summary;
  Progress &progress;
  std::vector<KnownFinding> known;
  /// Known findings that their own cases no longer show.
  std::vector<GoneFinding> unconfirmed;
  llvm::StringSet<> signatures;
  /// A process of its own, so that the campaign can look after its workers
  /// meanwhile, and answer a Ctrl-C at once.
  std::optional<ChildProcess> reduction;
  /// The signature that `reduction` is for.
  std::string reducing;
  /// Case files, relative to the output folder, that the summary no longer
  /// names.
  std::vector<std::string> moved;
  /// Reports that wait for the summary to be on the disk.
  std::string unannounced;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_CAMPAIGN_LEDGER_H
