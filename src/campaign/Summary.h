// A campaign's summary.json.

#ifndef ROLLFUZZ_CAMPAIGN_SUMMARY_H
#define ROLLFUZZ_CAMPAIGN_SUMMARY_H

#include "src/oracle/Verdict.h"

namespace rollfuzz {

struct FindingSummary {
  std::string id, signature, summary;
  Severity severity;
  bool known, flaky;
  /// Relative to the output folder.
  std::string casePath;
  double firstSeenSeconds;
};

struct Summary {
  std::string target, fault;
  uint32_t seed = 0;
  double seconds = 0;
  Statistics statistics;
  size_t reachedEdges = 0, edgeCount = 0;
  std::vector<FindingSummary> findings;
};

std::string printSummary(const Summary &summary);

} // namespace rollfuzz

#endif // ROLLFUZZ_CAMPAIGN_SUMMARY_H
