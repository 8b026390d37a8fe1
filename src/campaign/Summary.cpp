#include "src/campaign/Summary.h"

#include "src/probe/Version.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

#include <cmath>

using namespace llvm;
using namespace rollfuzz;

static json::Value toJson(const FindingSummary &finding) {
  return json::Object{
      {"id", finding.id},
      {"signature", finding.signature},
      {"summary", finding.summary},
      {"severity", kSeverityNames[static_cast<size_t>(finding.severity)]},
      {"known", finding.known},
      {"flaky", finding.flaky},
      {"case", finding.casePath},
      {"first_seen_seconds", finding.firstSeenSeconds}};
}

std::string rollfuzz::printSummary(const Summary &summary) {
  const Statistics &statistics = summary.statistics;
  json::Array findings;
  for (const FindingSummary &finding : summary.findings)
    findings.push_back(toJson(finding));
  json::Value value =
      json::Object{{"target", summary.target},
                   {"mlir", kMlirRelease},
                   {"fault", summary.fault},
                   {"seed", summary.seed},
                   {"seconds", summary.seconds},
                   {"cases", statistics.cases},
                   {"cases_with_real_undo", statistics.casesWithRealUndo},
                   {"rollbacks", statistics.rollbacks},
                   {"undone_steps", statistics.undoneSteps()},
                   {"address_reuses", statistics.reuses},
                   {"no_rollback_twins", statistics.noRollbackTwins},
                   {"edges_reached", summary.reachedEdges},
                   {"edges", summary.edgeCount},
                   {"findings", std::move(findings)}};
  return formatv("{0:2}\n", value);
}
