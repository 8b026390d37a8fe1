#include "src/engine/report/Formats.h"
#include "src/engine/report/Migration.h"
#include "src/engine/report/Text.h"
#include "src/records/Folder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace rollfuzz;

/// A run of backticks that is longer than any in the text.
static std::string fenceFor(StringRef text, size_t shortest) {
  std::string fence(shortest, '`');
  while (text.contains(fence))
    fence += '`';
  return fence;
}

/// Only in code is nothing a link, a mention or a tag.
static std::string code(StringRef text) {
  constexpr size_t kLongest = 400;
  std::string line =
      join(split(printable(text.take_front(kLongest)), '\n'), " ");
  std::string fence = fenceFor(line, 1);
  StringRef pad = fence.size() > 1 || line.empty() ? " " : "";
  return (fence + pad + line + pad + fence).str();
}

/// A bar would end the cell even in code, and renderers differ on its escape.
static std::string cell(StringRef text) {
  return code(join(split(text, '|'), "\u00A6"));
}

static std::string block(StringRef text, StringRef language) {
  constexpr size_t kLongest = 6000;
  std::string body = printable(text.take_front(kLongest).rtrim());
  std::string fence = fenceFor(body, 3);
  return (fence + language + "\n" + body +
          (text.size() > kLongest ? "\n[cut short]\n" : "\n") + fence + "\n\n")
      .str();
}

static std::string setupsOf(const MergedFinding &finding) {
  return join(map_range(finding.setups, cell), ", ");
}

static void printNew(raw_ostream &out, const MergedFinding &finding) {
  out << "### " << severityText(finding.severity) << ": "
      << code(finding.signature) << "\n\n"
      << code(finding.summary) << "\n\nSeen in " << finding.runs
      << (finding.runs == 1 ? " run of " : " runs of ") << setupsOf(finding)
      << (finding.flaky ? ". It did not replay in a fresh process" : "")
      << ".\n\n"
      << block(finding.replay, "sh");
  constexpr size_t kMostSymptoms = 20;
  if (!finding.symptoms.empty())
    out << "Symptoms that seem to have the same cause: "
        << finding.symptoms.size() << "\n\n";
  for (const MergedFinding &symptom :
       ArrayRef(finding.symptoms).take_front(kMostSymptoms))
    out << "- " << severityText(symptom.severity) << ": "
        << code(symptom.signature)
        << (symptom.waitsOn.empty() ? "\n"
                                    : " (not yet compared; resume its run)\n");
  out << (finding.symptoms.empty() ? "" : "\n")
      << "<details><summary>Report and case</summary>\n\n"
      << block(finding.report, "text") << block(finding.text, "mlir")
      << "</details>\n\n";
}

static void printFindings(raw_ostream &out, const Digest &digest) {
  // GitHub drops a job summary that is over 1 MiB.
  constexpr size_t kMostInFull = 30;
  ArrayRef<MergedFinding> rest = digest.findings;
  for (size_t count = std::min(digest.countNew(), kMostInFull); count;
       --count) {
    printNew(out, rest.front());
    rest = rest.drop_front();
  }
  if (rest.empty())
    return;
  out << (rest.front().known ? "### Known findings" : "### Other findings")
      << "\n\n| status | severity | signature | known as | seen on "
         "|\n|---|---|---|---|---|\n";
  for (const MergedFinding &finding : rest)
    out << "| " << (finding.known ? "known" : "new") << " | "
        << severityText(finding.severity) << " | " << cell(finding.signature)
        << " | "
        << (finding.knownName().empty() ? "" : cell(finding.knownName()))
        << " | " << setupsOf(finding) << " |\n";
  out << '\n';
}

static void printSetups(raw_ostream &out, const Digest &digest) {
  out << "### Runs\n\n| set-up | runs | time | cases | cases/s | rollbacks "
         "| edges |\n|---|--:|--:|--:|--:|--:|--:|\n";
  for (const Setup &setup : digest.setups)
    out << "| " << cell(setup.name) << " | " << setup.runs.size() << " | "
        << durationText(setup.seconds) << " | "
        << countText(setup.statistics.cases) << " | "
        << speedText(setup.statistics.cases, setup.seconds) << " | "
        << countText(setup.statistics.rollbacks) << " | "
        << countText(setup.reachedEdges) << " of " << countText(setup.edgeCount)
        << " |\n";
  uint64_t conversions = 0, withoutRollback = 0;
  for (const Setup &setup : digest.setups) {
    for (const CampaignRun &run : setup.runs) {
      conversions += run.summary.conversions;
      withoutRollback += run.summary.conversionsWithoutRollback;
    }
  }
  if (withoutRollback > 0)
    out << '\n'
        << countText(withoutRollback) << " of " << countText(conversions)
        << " conversions ran with rollback off, so nothing in them was "
           "forced.\n";
}

static void printVerdicts(raw_ostream &out, const Setup &setup) {
  out << '\n'
      << code(setup.name) << ": " << verdictsText(setup.verdicts) << ".\n";
  constexpr size_t kMostNames = 200;
  for (const std::string &line : describeCounts(setup.counts, kMostNames))
    out << '\n' << StringRef(block(line, "text")).drop_back();
  if (setup.verdicts.checked == setup.verdicts.total())
    return;
  out << "\n<details><summary>Cases that were not checked in "
         "full</summary>\n\n| verdict | bug, pass or reason | cases | share "
         "|\n|---|---|--:|--:|\n";
  for (Ending ending : kEarlyEndings)
    for (const VerdictRow &row : verdictRows(setup.verdicts, ending))
      out << formatv("| {0} | {1} | {2} | {3} |\n", row.verdict,
                     cell(row.cause), row.cases, row.share);
  out << "\n</details>\n";
}

static void printReadiness(raw_ostream &out, ArrayRef<PassReadiness> rows) {
  if (rows.empty())
    return;
  out << "### Rollback off\n\n| pass | runs compared | ready, or its blockers "
         "| "
         "time with rollback | without |\n|---|--:|---|--:|--:|\n";
  for (const PassReadiness &row : rows)
    out << formatv("| {0} | {1} | {2} | {3} | {4} |\n", cell(row.pass),
                   countText(row.compared),
                   row.blockers.empty()
                       ? "ready"
                       : join(map_range(row.blockers, cell), "<br>"),
                   row.timeWithRollback, row.timeWithout);
  out << '\n';
}

static void printGone(raw_ostream &out, const Digest &digest, bool isInDoubt) {
  std::string list;
  for (const MergedFix &gone : digest.fixed)
    if (gone.doubt.empty() != isInDoubt)
      list += "- " + code(gone.id) + " no longer shows " +
              code(gone.signature) + " with " + code(gone.setup) +
              (isInDoubt ? ", but " + code(gone.doubt) : "") + '\n';
  if (!list.empty())
    out << (isInDoubt ? "### Undecided" : "### Fixed") << "\n\n"
        << list << '\n';
}

std::string rollfuzz::printMarkdown(const Digest &digest) {
  std::string text;
  raw_string_ostream out(text);
  out << "## rollfuzz: " << digest.headline() << "\n\n";
  for (const std::string &problem : digest.problems)
    out << "**Not read:** " << code(problem) << "\n\n";
  printReadiness(out, findReadiness(digest));
  printFindings(out, digest);
  printGone(out, digest, /*isInDoubt=*/false);
  printGone(out, digest, /*isInDoubt=*/true);
  if (digest.setups.empty())
    return text;
  printSetups(out, digest);
  out << "\n### Verdicts\n";
  for (const Setup &setup : digest.setups)
    printVerdicts(out, setup);
  return text;
}
