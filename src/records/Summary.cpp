#include "src/records/Summary.h"

#include "src/protocol/Json.h"
#include "src/support/Files.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace rollfuzz;

const std::map<std::string, uint64_t> &Verdicts::causesOf(Ending ending) const {
  return ending == Ending::Stopped  ? stopped
         : ending == Ending::Failed ? failed
                                    : abandoned;
}

void Verdicts::add(Ending ending, const std::string &cause, uint64_t count) {
  if (count > 0)
    (ending == Ending::Checked   ? checked
     : ending == Ending::Stopped ? stopped[cause]
     : ending == Ending::Failed  ? failed[cause]
                                 : abandoned[cause]) += count;
}

Verdicts &Verdicts::operator+=(const Verdicts &other) {
  checked += other.checked;
  for (Ending ending : kEarlyEndings)
    for (const auto &[cause, count] : other.causesOf(ending))
      add(ending, cause, count);
  return *this;
}

uint64_t Verdicts::count(Ending ending) const {
  if (ending == Ending::Checked)
    return checked;
  uint64_t sum = 0;
  for (const auto &each : causesOf(ending))
    sum += each.second;
  return sum;
}

uint64_t Verdicts::total() const {
  uint64_t sum = checked;
  for (Ending ending : kEarlyEndings)
    sum += count(ending);
  return sum;
}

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

namespace rollfuzz {
template <typename Visit>
static void nameFields(FindingSummary &finding, Visit field) {
  field("id", finding.id, kRequired);
  field("signature", finding.signature, kRequired);
  field("known", finding.known, kRequired);
  field("case", finding.casePath, kRequired);
  field("first_seen_seconds", finding.firstSeenSeconds, kRequired);
  field("summary", finding.summary);
  field("severity", finding.severity);
  field("flaky", finding.flaky);
  field("awaits_reduction", finding.awaitsReduction);
  field("clues", finding.clues);
  field("symptom_of", finding.symptomOf);
  field("fault", finding.fault);
  field("tool", finding.tool);
  field("cured_by", finding.curedBy);
  field("case_hash", finding.caseHash);
  field("report_hash", finding.reportHash);
}

template <typename Visit>
static void nameFields(FixedFinding &finding, Visit field) {
  field("id", finding.id, kRequired);
  field("signature", finding.signature, kRequired);
  field("doubt", finding.doubt);
}

template <typename Visit>
static void nameFields(Sample &sample, Visit field) {
  field("seconds", sample.seconds, kRequired);
  field("cases", sample.cases, kRequired);
  field("edges_reached", sample.reachedEdges, kRequired);
}

template <typename Visit>
static void nameFields(Verdicts &verdicts, Visit field) {
  field("checked", verdicts.checked);
  field("stopped", verdicts.stopped);
  field("abandoned", verdicts.abandoned);
  field("failed", verdicts.failed);
}

template <typename Visit>
static void nameFields(Summary &summary, Visit field) {
  Statistics &statistics = summary.statistics;
  field("cases", statistics.cases, kRequired);
  field("seconds", summary.seconds, kRequired);
  field("rollbacks", statistics.rollbacks, kRequired);
  field("findings", summary.findings, kRequired);
  field("target", summary.target);
  field("mlir", summary.mlir);
  field("fault", summary.fault);
  field("tool", summary.tool);
  field("seed", summary.seed);
  field("verdicts", summary.verdicts);
  field("counts", summary.counts);
  field("cases_with_real_undo", statistics.casesWithRealUndo);
  field("address_reuses", statistics.reuses);
  field("no_rollback_twins", statistics.noRollbackTwins);
  field("edges_reached", summary.reachedEdges);
  field("edges", summary.edgeCount);
  field("runs", summary.runs);
  field("worker_deaths", summary.workerDeaths);
  field("conversions", summary.conversions);
  field("conversions_without_rollback", summary.conversionsWithoutRollback);
  field("history", summary.history);
  field("symptoms", summary.symptoms);
  field("shelved", summary.shelved);
  field("fixed", summary.fixed);
  field("undecided", summary.undecided);

  // These two go through copies.
  uint64_t undoneSteps = statistics.undoneSteps();
  field("undone_steps", undoneSteps);
  std::map<std::string, std::map<std::string, uint64_t>> grid;
  auto forEachCell = [&](auto visit) {
    for (auto [kind, counts] : zip(kStepNames, statistics.undone))
      for (auto [trigger, count] : zip(kTriggerNames, counts))
        visit(grid[kind][trigger], count);
  };
  forEachCell([](uint64_t &cell, uint64_t count) { cell = count; });
  field("undone", grid);
  forEachCell([](uint64_t cell, uint64_t &count) { count = cell; });
}
} // namespace rollfuzz

std::string rollfuzz::printSummary(const Summary &summary) {
  return encodeFile(summary);
}

Expected<Summary> rollfuzz::loadSummary(StringRef path) {
  Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  Summary summary;
  if (Error error = decodeFile(*text, "summary", summary))
    return makeError(path + ": " + toString(std::move(error)));
  // Releases before `verdicts` did not say how their cases ended.
  uint64_t cases = summary.statistics.cases;
  summary.verdicts.add(Ending::Abandoned, "not-recorded",
                       cases - std::min(cases, summary.verdicts.total()));
  return summary;
}
