// `fuzz`: runs workers, and turns what they see into findings.

#ifndef ROLLFUZZ_ENGINE_CAMPAIGN_CAMPAIGN_H
#define ROLLFUZZ_ENGINE_CAMPAIGN_CAMPAIGN_H

#include "src/engine/targets/Executor.h"
#include "src/engine/triage/Confirm.h"
#include "src/protocol/Channel.h"
#include "src/records/Summary.h"

namespace rollfuzz {

struct CampaignSettings {
  Executor *executor;
  double seconds;
  unsigned jobs;
  uint32_t seed;
  std::string out;
  /// Read, and never written.
  std::vector<std::string> seedFolders;
  std::vector<KnownFinding> known;
  /// Known findings are reduced and counted as new ones are.
  bool countsKnown = false;
  bool stopsOnFinding = false;
  /// It stops after this many, if there is time for them.
  std::optional<uint64_t> cases;
  /// The user has named seeds, so no limit holds until each has run.
  bool owesSeeds = false;
  /// As `Seeds::others`.
  std::vector<Sighting> firstCases;
};

struct CampaignResult {
  Summary summary;
  /// Those that this run added to the summary's.
  Verdicts verdicts;
  bool wasInterrupted;
  /// Why it cannot vouch for all that it was given; empty if it can.
  std::string shortfall;
};

/// Starts a campaign in `settings.out`, or resumes the one that is there. Shows
/// progress on standard error, and new findings on standard output.
llvm::Expected<CampaignResult> runCampaign(const CampaignSettings &settings);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_CAMPAIGN_CAMPAIGN_H
