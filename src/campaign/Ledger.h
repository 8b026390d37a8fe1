// The findings of a campaign, on disk and in its summary.
//
// A finding is saved as soon as it is seen, and again once it is reduced. Its
// files are written before the summary names them, and its sighting is removed
// after, so a campaign that is killed at any point only repeats work.

#ifndef ROLLFUZZ_CAMPAIGN_LEDGER_H
#define ROLLFUZZ_CAMPAIGN_LEDGER_H

#include "src/campaign/Background.h"
#include "src/campaign/Campaign.h"
#include "src/campaign/Progress.h"
#include "src/triage/Isolate.h"
#include "src/triage/Reduce.h"

namespace rollfuzz {

class Ledger {
public:
  /// Confirms the known findings. Saving `summary` is left to the caller.
  Ledger(const CampaignSettings &settings, Summary &summary,
         Progress &progress);

  /// The signatures that workers may excuse.
  const llvm::StringSet<> &excused() const { return signatures; }

  /// Checks the findings of earlier runs again: one may have been accepted or
  /// fixed since. A flaky one is fixed only if the driver has changed.
  llvm::Error review(bool driverChanged);

  /// Saves the case, unless its signature has a finding already.
  llvm::Error add(const Input &input, const std::string &signature,
                  double seconds);

  /// The signatures that a case shows when it is checked as a worker would.
  std::vector<std::string> signaturesIn(const Input &input) const;

  /// Takes reduction a step further without waiting; it starts no step after
  /// `deadline`. Returns whether a finding was finished.
  llvm::Expected<bool> reduceSome(Clock::time_point deadline);
  bool hasUnreduced() const;

private:
  Isolated replay(const Input &input, const std::string &signature) const;
  bool counts(const std::string &signature) const;
  /// Replays the case, and writes it with its report.
  llvm::Error save(FindingSummary &finding, const Input &input);

  const CampaignSettings &settings;
  Summary &summary;
  Progress &progress;
  std::vector<KnownFinding> known;
  llvm::StringSet<> signatures;
  /// For the first finding that awaits it.
  std::optional<Background> reduction;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CAMPAIGN_LEDGER_H
