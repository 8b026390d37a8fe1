#include "src/report/Digest.h"

#include "src/campaign/Folder.h"
#include "src/triage/Report.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

size_t Digest::countNew() const {
  return count_if(findings,
                  [](const MergedFinding &finding) { return !finding.known; });
}

uint64_t Digest::countCases() const {
  uint64_t cases = 0;
  for (const Setup &setup : setups)
    cases += setup.statistics.cases;
  return cases;
}

std::string Digest::headline() const {
  if (size_t count = countNew())
    return utostr(count) + (count == 1 ? " new finding" : " new findings");
  if (countCases() == 0)
    return "nothing was checked";
  return problems.empty() ? "nothing new" : "nothing new in what could be read";
}

static std::string setupNameOf(const Summary &summary) {
  return (summary.target.empty() ? "" : summary.target + " on ") + "MLIR " +
         summary.mlir +
         (summary.fault.empty() ? "" : " with the fault " + summary.fault);
}

/// A summary must not lead a file from outside its folder into the report.
static std::string readExhibit(Digest &digest, const CampaignRun &run,
                               const std::string &path) {
  constexpr size_t kMostBytes = size_t{1} << 18;
  Expected<std::string> text =
      isInside(path, run.folder) && sys::fs::is_regular_file(path)
          ? readFile(path, kMostBytes)
          : makeError(path + ": no such file in " + run.folder);
  if (text)
    return *text + (text->size() == kMostBytes ? "\n[cut short]\n" : "");
  digest.problems.push_back(toString(text.takeError()));
  return "";
}

static auto rankOf(const MergedFinding &finding) {
  return std::tuple(!finding.known, finding.severity, !finding.flaky,
                    !finding.text.empty(),
                    -static_cast<int64_t>(finding.text.size()));
}

static void addFinding(Digest &digest, const CampaignRun &run,
                       const FindingSummary &seen) {
  MergedFinding finding{seen};
  finding.path = joinPath(run.folder, seen.casePath);
  finding.text = readExhibit(digest, run, finding.path);
  finding.report = readExhibit(
      digest, run, joinPath(sys::path::parent_path(finding.path), kReportFile));
  finding.replay = replayCommand(finding.path);
  if (!run.summary.fault.empty())
    finding.replay += " --plant " + shellWord(run.summary.fault);

  auto merged = find_if(digest.findings, [&](const MergedFinding &other) {
    return other.signature == seen.signature;
  });
  if (merged == digest.findings.end()) {
    merged = digest.findings.insert(merged, finding);
  } else if (rankOf(finding) > rankOf(*merged)) {
    finding.setups = merged->setups;
    finding.runs = merged->runs;
    *merged = finding;
  }
  merged->setups.insert(setupNameOf(run.summary));
  ++merged->runs;
}

static bool isAccepted(const FindingSummary &finding, const Summary &summary,
                       ArrayRef<KnownFinding> accepted) {
  const KnownFinding *entry = findKnown(accepted, finding.signature);
  return entry && summary.mlir == kMlirRelease &&
         !(entry->isPlanted && summary.fault.empty()) &&
         none_of(summary.fixed, [&](const FixedFinding &fixed) {
           return fixed.signature == finding.signature;
         });
}

static void addRun(Digest &digest, const CampaignRun &run,
                   ArrayRef<KnownFinding> accepted) {
  const Summary &summary = run.summary;
  std::string name = setupNameOf(summary);
  auto setup = find_if(digest.setups,
                       [&](const Setup &other) { return other.name == name; });
  if (setup == digest.setups.end())
    setup = digest.setups.insert(setup, Setup{name});
  setup->runs.push_back(run);
  setup->statistics += summary.statistics;
  setup->seconds += summary.seconds;
  if (summary.reachedEdges >= setup->reachedEdges) {
    setup->reachedEdges = summary.reachedEdges;
    setup->edgeCount = summary.edgeCount;
  }
  for (FindingSummary finding : summary.findings) {
    finding.known |= isAccepted(finding, summary, accepted);
    addFinding(digest, run, finding);
  }
  for (const FixedFinding &fixed : summary.fixed)
    if (none_of(digest.fixed, [&](const MergedFix &other) {
          return other.signature == fixed.signature && other.setup == name;
        }))
      digest.fixed.push_back({fixed, name});
}

Digest rollfuzz::digestRuns(ArrayRef<std::string> folders,
                            ArrayRef<KnownFinding> accepted) {
  Digest digest;
  std::set<sys::fs::UniqueID> seen;
  for (const std::string &folder : folders) {
    Expected<std::vector<std::string>> campaigns = findCampaigns(folder);
    if (!campaigns) {
      digest.problems.push_back(toString(campaigns.takeError()));
      continue;
    }
    if (campaigns->empty())
      digest.problems.push_back(folder + ": no " + kSummaryFile.str() +
                                " is in it or below it");
    for (const std::string &campaign : *campaigns) {
      sys::fs::UniqueID id;
      if (!sys::fs::getUniqueID(campaign, id) && !seen.insert(id).second)
        continue;
      Expected<Summary> summary = loadSummary(joinPath(campaign, kSummaryFile));
      if (summary)
        addRun(digest, {campaign, *summary}, accepted);
      else
        digest.problems.push_back(toString(summary.takeError()));
    }
  }
  sort(digest.findings, [](const MergedFinding &a, const MergedFinding &b) {
    return std::tie(a.known, b.severity, a.signature) <
           std::tie(b.known, a.severity, b.signature);
  });
  return digest;
}
