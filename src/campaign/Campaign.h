// `fuzz`: runs workers, and turns what they see into findings.

#ifndef ROLLFUZZ_CAMPAIGN_CAMPAIGN_H
#define ROLLFUZZ_CAMPAIGN_CAMPAIGN_H

#include "src/campaign/Summary.h"
#include "src/target/Target.h"
#include "src/triage/Known.h"

namespace rollfuzz {

struct CampaignSettings {
  const Target *target;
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
};

/// Shows progress on standard error, and new findings on standard output.
llvm::Expected<Summary> runCampaign(const CampaignSettings &settings);

/// Those of `known` whose cases still show them, with no fault planted. Only
/// these may be excused: a fixed bug must not hide another with its signature.
std::vector<KnownFinding> confirmKnown(llvm::ArrayRef<KnownFinding> known);

} // namespace rollfuzz

#endif // ROLLFUZZ_CAMPAIGN_CAMPAIGN_H
