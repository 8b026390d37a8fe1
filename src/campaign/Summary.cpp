#include "src/campaign/Summary.h"

#include "src/support/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace rollfuzz;

size_t Summary::countNew() const {
  return count_if(findings,
                  [](const FindingSummary &found) { return !found.known; });
}

FindingSummary *Summary::find(StringRef signature) {
  for (FindingSummary &finding : concat<FindingSummary>(findings, symptoms))
    if (finding.signature == signature)
      return &finding;
  return nullptr;
}

void Summary::sample(bool isLast) {
  double gap = seconds - (history.empty() ? 0 : history.back().seconds);
  if (gap >= std::max(1.0, seconds / 50) || (isLast && gap > 0))
    history.push_back({seconds, statistics.cases, reachedEdges});
}

static json::Object gridOf(const Statistics &statistics) {
  json::Object grid;
  for (auto [kind, counts] : zip(kStepNames, statistics.undone)) {
    json::Object row;
    for (auto [trigger, count] : zip(kTriggerNames, counts))
      row[trigger] = count;
    grid[kind] = std::move(row);
  }
  return grid;
}

static json::Object toJson(const FindingSummary &finding) {
  return json::Object{{"id", finding.id},
                      {"signature", finding.signature},
                      {"summary", json::isUTF8(finding.summary)
                                      ? finding.summary
                                      : json::fixUTF8(finding.summary)},
                      {"severity", nameIn(kSeverityNames, finding.severity)},
                      {"known", finding.known},
                      {"flaky", finding.flaky},
                      {"awaits_reduction", finding.awaitsReduction},
                      {"clues", json::Array(finding.clues)},
                      {"case", finding.casePath},
                      {"first_seen_seconds", finding.firstSeenSeconds}};
}

std::string rollfuzz::printSummary(const Summary &summary) {
  const Statistics &statistics = summary.statistics;
  json::Array findings, symptoms, shelved, fixed, history;
  for (const FindingSummary &finding : summary.findings)
    findings.push_back(toJson(finding));
  auto addWith = [](json::Array &list, const FindingSummary &finding,
                    StringRef key, const std::string &value) {
    json::Object object = toJson(finding);
    object[key] = value;
    list.push_back(std::move(object));
  };
  for (const FindingSummary &symptom : summary.symptoms)
    addWith(symptoms, symptom, "symptom_of", symptom.symptomOf);
  for (const FindingSummary &finding : summary.shelved)
    addWith(shelved, finding, "fault", finding.fault);
  for (const FixedFinding &finding : summary.fixed)
    fixed.push_back(
        json::Object{{"id", finding.id}, {"signature", finding.signature}});
  for (const Sample &sample : summary.history)
    history.push_back(json::Object{{"seconds", sample.seconds},
                                   {"cases", sample.cases},
                                   {"edges_reached", sample.reachedEdges}});
  json::Value value = json::Object{
      {"target", summary.target},
      {"mlir", summary.mlir},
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
      {"runs", summary.runs},
      {"worker_deaths", summary.workerDeaths},
      {"conversions", summary.conversions},
      {"conversions_without_rollback", summary.conversionsWithoutRollback},
      {"undone", gridOf(statistics)},
      {"history", std::move(history)},
      {"fixed", std::move(fixed)},
      {"shelved", std::move(shelved)},
      {"symptoms", std::move(symptoms)},
      {"findings", std::move(findings)}};
  return formatv("{0:2}\n", value);
}

// The JSON library finds these by the type of their second argument.
namespace rollfuzz {

static bool fromJSON(const json::Value &value, Severity &severity,
                     json::Path path) {
  const auto *name = find(kSeverityNames, value.getAsString().value_or(""));
  if (name == kSeverityNames.end()) {
    path.report("unknown severity");
    return false;
  }
  severity = static_cast<Severity>(name - kSeverityNames.begin());
  return true;
}

static bool fromJSON(const json::Value &value, FindingSummary &finding,
                     json::Path path) {
  json::ObjectMapper fields(value, path);
  std::vector<std::string> clues;
  bool isRead =
      fields && fields.map("id", finding.id) &&
      fields.map("signature", finding.signature) &&
      fields.map("known", finding.known) &&
      fields.map("case", finding.casePath) &&
      fields.map("first_seen_seconds", finding.firstSeenSeconds) &&
      fields.mapOptional("summary", finding.summary) &&
      fields.mapOptional("severity", finding.severity) &&
      fields.mapOptional("flaky", finding.flaky) &&
      fields.mapOptional("awaits_reduction", finding.awaitsReduction) &&
      fields.mapOptional("clues", clues) &&
      fields.mapOptional("symptom_of", finding.symptomOf) &&
      fields.mapOptional("fault", finding.fault);
  finding.clues = {clues.begin(), clues.end()};
  return isRead;
}

static bool fromJSON(const json::Value &value, FixedFinding &finding,
                     json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("id", finding.id) &&
         fields.map("signature", finding.signature);
}

static bool fromJSON(const json::Value &value, Sample &sample,
                     json::Path path) {
  json::ObjectMapper fields(value, path);
  return fields && fields.map("seconds", sample.seconds) &&
         fields.map("cases", sample.cases) &&
         fields.map("edges_reached", sample.reachedEdges);
}

static bool fromJSON(const json::Value &value, Summary &summary,
                     json::Path path) {
  json::ObjectMapper fields(value, path);
  Statistics &statistics = summary.statistics;
  std::map<std::string, std::map<std::string, uint64_t>> grid;
  uint64_t seed = 0;
  bool isRead =
      fields && fields.map("cases", statistics.cases) &&
      fields.map("seconds", summary.seconds) &&
      fields.map("rollbacks", statistics.rollbacks) &&
      fields.map("findings", summary.findings) &&
      fields.mapOptional("target", summary.target) &&
      fields.mapOptional("mlir", summary.mlir) &&
      fields.mapOptional("fault", summary.fault) &&
      fields.mapOptional("seed", seed) &&
      fields.mapOptional("cases_with_real_undo",
                         statistics.casesWithRealUndo) &&
      fields.mapOptional("address_reuses", statistics.reuses) &&
      fields.mapOptional("no_rollback_twins", statistics.noRollbackTwins) &&
      fields.mapOptional("edges_reached", summary.reachedEdges) &&
      fields.mapOptional("edges", summary.edgeCount) &&
      fields.mapOptional("runs", summary.runs) &&
      fields.mapOptional("worker_deaths", summary.workerDeaths) &&
      fields.mapOptional("conversions", summary.conversions) &&
      fields.mapOptional("conversions_without_rollback",
                         summary.conversionsWithoutRollback) &&
      fields.mapOptional("undone", grid) &&
      fields.mapOptional("history", summary.history) &&
      fields.mapOptional("symptoms", summary.symptoms) &&
      fields.mapOptional("shelved", summary.shelved) &&
      fields.mapOptional("fixed", summary.fixed);
  summary.seed = seed;
  for (auto [kind, counts] : zip(kStepNames, statistics.undone))
    for (auto [trigger, count] : zip(kTriggerNames, counts))
      count = grid[kind][trigger];
  return isRead;
}

} // namespace rollfuzz

Expected<Summary> rollfuzz::loadSummary(StringRef path) {
  Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  Expected<Summary> summary = json::parse<Summary>(*text, "summary");
  if (!summary)
    return makeError(path + ": " + toString(summary.takeError()));
  return summary;
}
