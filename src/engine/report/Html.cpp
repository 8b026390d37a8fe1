#include "src/engine/report/Chart.h"
#include "src/engine/report/Formats.h"
#include "src/engine/report/Migration.h"
#include "src/engine/report/Text.h"
#include "src/records/Folder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;
using namespace rollfuzz;

static constexpr StringLiteral kStyle =
#include "src/engine/report/Style.inc"
    ;

/// It leads with what a person needs: the sentence, the code at fault and the
/// case.
static void printFinding(raw_ostream &out, const MergedFinding &finding,
                         bool isOpen) {
  // Many findings share a sentence, and a folded one shows nothing else.
  std::string name = finding.knownName().empty() && !isOpen
                         ? finding.signature
                         : std::string(finding.knownName());
  out << formatv("<details{0}><summary><b class='{1}'>{2}</b> {3} "
                 "<span class='faint'>{4}</span></summary>\n<dl>",
                 isOpen ? " open" : "",
                 finding.severity == Severity::Latent ? "warn" : "bad",
                 severityText(finding.severity), htmlText(finding.summary),
                 htmlText(name));
  for (const char *label : {"pass", "pattern", "source", "difference"})
    if (std::vector<StringRef> lines = findReportLines(finding.report, label);
        !lines.front().empty())
      out << formatv("<dt>{0}<dd><code>{1}</code>", label,
                     htmlText(join(lines, "\n")));
  out << formatv(
      "<dt>signature<dd><code>{0}</code><dt>seen<dd>in {1} {2} of {3}.{4}"
      "</dl>\n<pre>{5}</pre>\n<h3>To replay it</h3><pre "
      "class='command'>{6}</pre>\n"
      "<details><summary>The whole report</summary><pre>{7}</pre></details>\n",
      htmlText(finding.signature), finding.runs,
      finding.runs == 1 ? "run" : "runs", htmlText(join(finding.setups, "; ")),
      finding.flaky ? " It did not replay in a fresh process." : "",
      htmlText(finding.text), htmlText(finding.replay),
      htmlText(finding.report));
  if (!finding.waitsOn.empty())
    out << "<p class='warn'>Not yet compared; resume its run.</p>\n";
  if (!finding.symptoms.empty())
    out << "<h3>Symptoms that seem to have the same cause</h3>\n";
  for (const MergedFinding &symptom : finding.symptoms)
    printFinding(out, symptom, /*isOpen=*/false);
  out << "</details>\n";
}

static void printFindingsAsHtml(raw_ostream &out, const Digest &digest) {
  constexpr size_t kMostOpen = 10;
  size_t fresh = digest.countNew();
  if (fresh > 0)
    out << "<h2>New findings</h2>\n";
  for (auto [index, finding] : enumerate(digest.findings)) {
    if (index == fresh)
      out << "<details class='fold'><summary>Known findings: "
          << digest.findings.size() - fresh << "</summary>\n";
    printFinding(out, finding, /*isOpen=*/index < std::min(fresh, kMostOpen));
  }
  if (fresh < digest.findings.size())
    out << "</details>\n";
  if (!digest.fixed.empty())
    out << "<h2>Fixed or undecided</h2>\n";
  for (const MergedFix &fixed : digest.fixed)
    out << formatv(
        "<p><code>{0}</code> no longer shows <code>{1}</code> with "
        "{2}{3}.</p>\n",
        htmlText(fixed.id), htmlText(fixed.signature), htmlText(fixed.setup),
        fixed.doubt.empty() ? "" : "; undecided, as " + htmlText(fixed.doubt));
}

static void printReadinessAsHtml(raw_ostream &out,
                                 ArrayRef<PassReadiness> rows) {
  if (rows.empty())
    return;
  out << "<h2>Rollback off</h2><div "
         "class='wide'><table><thead><tr><th>pass<th>runs "
         "compared<th>ready, or its blockers<th>time with "
         "rollback<th>without<tbody>\n";
  for (const PassReadiness &row : rows)
    out << formatv("<tr><th>{0}<td>{1}<td class='prose'>{2}<td>{3}<td>{4}\n",
                   htmlText(row.pass), countText(row.compared),
                   row.blockers.empty()
                       ? "<b class='good'>ready</b>"
                       : join(map_range(row.blockers, htmlText), "<br>"),
                   row.timeWithRollback, row.timeWithout);
  out << "</table></div>\n";
}

static void printRuns(raw_ostream &out, const Setup &setup) {
  out << "<div class='wide'><table><thead><tr><th>run<th>time<th>cases"
         "<th>cases/s<th>rollbacks<th>edges<th>workers lost<tbody>\n";
  for (auto [index, run] : enumerate(setup.runs)) {
    const Summary &summary = run.summary;
    out << formatv("<tr><th><span style='color:{0}'>&#9632;</span> {1}<td>{2}"
                   "<td>{3}<td>{4}<td>{5}<td>{6} of {7}<td>{8}\n",
                   lineColor(index), htmlText(run.folder),
                   durationText(summary.seconds),
                   countText(summary.statistics.cases),
                   speedText(summary.statistics.cases, summary.seconds),
                   countText(summary.statistics.rollbacks),
                   countText(summary.reachedEdges),
                   countText(summary.edgeCount), summary.workerDeaths);
  }
  out << "</table></div>\n";
}

static void printVerdictsAsHtml(raw_ostream &out, const Verdicts &verdicts) {
  out << "<h3>Verdicts</h3><p>" << verdictsText(verdicts) << ".</p>\n";
  if (verdicts.checked == verdicts.total())
    return;
  out << "<div class='wide'><table><thead><tr><th>bug, pass or "
         "reason<th>verdict<th>cases<th>share<tbody>\n";
  for (Ending ending : kEarlyEndings)
    for (const VerdictRow &row : verdictRows(verdicts, ending))
      out << formatv("<tr><th>{0}<td>{1}<td>{2}<td>{3}\n", htmlText(row.cause),
                     row.verdict, row.cases, row.share);
  out << "</table></div>\n";
}

static void printCharts(raw_ostream &out, const Setup &setup) {
  // Over less time than this, a speed is mostly noise.
  constexpr double kShortestSpan = 0.5;
  std::vector<ChartLine> coverage, speed;
  bool hasHistory = false;
  for (const CampaignRun &run : setup.runs) {
    coverage.push_back({run.folder});
    speed.push_back({run.folder});
    Sample before{};
    for (const Sample &sample : run.summary.history) {
      hasHistory = true;
      coverage.back().points.push_back(
          {sample.seconds, static_cast<double>(sample.reachedEdges)});
      double span = sample.seconds - before.seconds;
      if (span < kShortestSpan || sample.cases < before.cases)
        continue;
      speed.back().points.push_back(
          {sample.seconds, (sample.cases - before.cases) / span});
      before = sample;
    }
  }
  if (hasHistory)
    out << "<div class='charts'>"
        << printChart("Edges of the driver reached", coverage)
        << printChart("Cases a second", speed) << "</div>\n";
}

static void printGrid(raw_ostream &out, const Statistics &statistics) {
  uint64_t most = 0, empty = 0;
  for (const auto &counts : statistics.undone) {
    most = std::max(most, *max_element(counts));
    empty += count(counts, 0U);
  }
  if (most == 0)
    return;
  out << formatv("<details class='fold'><summary>Steps undone, by kind and by "
                 "what set the rollback off"
                 "</summary><p class='faint'>{0} of {1} pairs were never "
                 "exercised. "
                 "Some cannot occur: a cancelled modification, for one, undoes "
                 "only itself.</p>\n",
                 empty, kStepNames.size() * kTriggerNames.size())
      << "<div class='wide'><table class='grid'><thead><tr><th>step";
  for (const char *trigger : kTriggerNames)
    out << "<th>" << trigger;
  out << "<tbody>\n";
  for (auto [kind, counts] : zip(kStepNames, statistics.undone)) {
    out << "<tr><th>" << kind;
    for (uint64_t steps : counts) {
      if (steps == 0)
        out << "<td class='never'>never";
      else
        out << formatv("<td style='background:rgb(47 126 216/{0})'>{1}",
                       0.05 + 0.45 * log1p(steps) / log1p(most),
                       countText(steps));
    }
    out << '\n';
  }
  out << "</table></div></details>\n";
}

std::string rollfuzz::printHtml(const Digest &digest) {
  size_t fresh = digest.countNew();
  bool isSound = digest.problems.empty() && digest.countCases() > 0;
  std::string text;
  raw_string_ostream out(text);
  out << "<!doctype html>\n<html lang='en'><meta charset='utf-8'>\n"
         "<meta name='viewport' content='width=device-width'>\n"
         "<meta http-equiv='Content-Security-Policy' content=\"default-src "
         "'none'; style-src 'unsafe-inline'\">\n"
      << formatv("<title>rollfuzz: {0}</title>\n<style>{1}</style>\n"
                 "<h1>rollfuzz: <span class='{2}'>{0}</span></h1>\n"
                 "<p class='faint'>{3} cases. Findings: {4} new, {5} "
                 "known, {6} fixed.</p>\n",
                 digest.headline(), kStyle,
                 fresh     ? "bad"
                 : isSound ? "good"
                           : "warn",
                 countText(digest.countCases()), fresh,
                 digest.findings.size() - fresh,
                 count_if(digest.fixed, [](const MergedFix &fixed) {
                   return fixed.doubt.empty();
                 }));
  for (const std::string &problem : digest.problems)
    out << "<p class='warn'>Not read: " << htmlText(problem) << "</p>\n";
  printReadinessAsHtml(out, findReadiness(digest));
  printFindingsAsHtml(out, digest);
  for (const Setup &setup : digest.setups) {
    out << "<h2>" << htmlText(setup.name) << "</h2>\n";
    printRuns(out, setup);
    printVerdictsAsHtml(out, setup.verdicts);
    for (const std::string &line : describeCounts(setup.counts, SIZE_MAX))
      out << "<p>" << htmlText(line) << ".</p>\n";
    printCharts(out, setup);
    printGrid(out, setup.statistics);
  }
  out << "</html>\n";
  return text;
}
