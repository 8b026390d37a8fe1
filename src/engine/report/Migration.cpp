#include "src/engine/report/Migration.h"

#include "src/records/Folder.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace rollfuzz;

static StringRef findSourceLine(StringRef report) {
  std::vector<StringRef> places = findSourcePlaces(report);
  return places.empty() ? findReportField(report, "source") : places.front();
}

static StringMap<StringRef> findSourceLines(const Digest &digest) {
  StringMap<StringRef> lines;
  for (const MergedFinding &finding : digest.findings) {
    lines[finding.signature] = findSourceLine(finding.report);
    for (const MergedFinding &symptom : finding.symptoms)
      lines[symptom.signature] = findSourceLine(symptom.report);
  }
  return lines;
}

std::vector<PassReadiness> rollfuzz::findReadiness(const Digest &digest) {
  Counts counts;
  for (const Setup &setup : digest.setups)
    addCounts(counts, setup.counts);
  std::map<std::string, PassReadiness> passes;
  for (const auto &[pass, runs] : counts["runs compared without rollback"])
    passes[pass].compared = runs;
  StringMap<StringRef> sources = findSourceLines(digest);
  for (const auto &[topic, rows] : counts) {
    StringRef pass = topic;
    if (!pass.consume_front("blockers in "))
      continue;
    for (const std::string &signature : make_first_range(rows)) {
      StringRef source = sources.lookup(signature);
      passes[pass.str()].blockers.push_back(
          signature + (source.empty() ? "" : " at ") + source.str());
    }
  }
  std::vector<PassReadiness> rows;
  for (auto &entry : passes) {
    PassReadiness &row = entry.second;
    row.pass = entry.first;
    auto timeIn = [&](const char *topic) -> std::string {
      return !counts[topic].count(row.pass)
                 ? "-"
                 : formatv("{0:F1} ms", counts[topic][row.pass] / 1000.0).str();
    };
    row.timeWithRollback = timeIn("microseconds with rollback");
    row.timeWithout = timeIn("microseconds without rollback");
    rows.push_back(row);
  }
  return rows;
}
