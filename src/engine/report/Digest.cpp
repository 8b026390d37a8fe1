#include "src/engine/report/Digest.h"

#include "src/fixes/Catalog.h"
#include "src/records/Folder.h"
#include "src/records/Report.h"
#include "src/support/Quoting.h"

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
  std::string subject = summary.tool.empty()
                            ? summary.target
                            : sys::path::filename(summary.tool).str();
  return (subject.empty() ? "" : subject + " on ") + "MLIR " + summary.mlir +
         (summary.fault.empty()        ? ""
          : summary.fault == kAllFixes ? " with the fixes"
                                       : " with the fault " + summary.fault);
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
                       const FindingSummary &seen, const std::string &waitsOn) {
  MergedFinding finding{seen};
  finding.waitsOn = waitsOn;
  finding.path = joinPath(run.folder, seen.casePath);
  finding.text = readExhibit(digest, run, finding.path);
  finding.report = readExhibit(
      digest, run, joinPath(sys::path::parent_path(finding.path), kReportFile));
  finding.replay =
      replayCommand(finding.path, run.summary.fault,
                    seen.tool.empty() ? run.summary.tool : seen.tool);
  if (run.summary.mlir != kMlirRelease)
    finding.replay += "  # with MLIR " + shellWord(run.summary.mlir);

  auto merged = find_if(digest.findings, [&](const MergedFinding &other) {
    return other.signature == seen.signature;
  });
  if (merged == digest.findings.end()) {
    merged = digest.findings.insert(merged, finding);
  } else if (rankOf(finding) > rankOf(*merged)) {
    finding.setups = merged->setups;
    finding.runs = merged->runs;
    finding.subjects = merged->subjects;
    finding.clues = merged->clues;
    finding.waitsOn = merged->waitsOn;
    *merged = finding;
  }
  if (waitsOn.empty())
    merged->waitsOn.clear();
  merged->clues.insert(seen.clues.begin(), seen.clues.end());
  merged->subjects.insert(run.summary.target + " " + run.summary.fault);
  merged->setups.insert(setupNameOf(run.summary));
  ++merged->runs;
}

static bool isAccepted(const FindingSummary &finding, const Summary &summary,
                       ArrayRef<KnownFinding> accepted) {
  const KnownFinding *entry = findKnown(accepted, finding.signature);
  // What was new to the fixed driver is not excused by the stock one's list.
  if (entry && summary.fault == kAllFixes && findFix(entry->name))
    return false;
  return entry && summary.mlir == kMlirRelease &&
         (entry->fault.empty() || !summary.fault.empty()) &&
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
  setup->verdicts += summary.verdicts;
  setup->seconds += summary.seconds;
  if (summary.reachedEdges >= setup->reachedEdges) {
    setup->reachedEdges = summary.reachedEdges;
    setup->edgeCount = summary.edgeCount;
  }
  std::string firstNew;
  for (FindingSummary finding : summary.findings) {
    finding.known |= isAccepted(finding, summary, accepted);
    if (!finding.known && firstNew.empty())
      firstNew = finding.signature;
    addFinding(digest, run, finding, "");
  }
  for (FindingSummary symptom : summary.symptoms) {
    symptom.known |= isAccepted(symptom, summary, accepted);
    addFinding(digest, run, symptom,
               symptom.awaitsReduction && !symptom.known ? firstNew : "");
  }
  for (const FixedFinding &fixed : summary.fixed)
    if (none_of(digest.fixed, [&](const MergedFix &other) {
          return other.signature == fixed.signature && other.setup == name;
        }))
      digest.fixed.push_back({fixed, name});
}

static bool shareCause(const MergedFinding &left, const MergedFinding &right) {
  return !left.known && !right.known && shareClue(left.clues, right.clues) &&
         any_of(left.subjects, [&](const std::string &subject) {
           return right.subjects.count(subject);
         });
}

/// Shards meet a cause through different signatures, so the grouping is done
/// again over all of them. The first of a group stands for it.
static std::vector<MergedFinding>
groupByCause(std::vector<MergedFinding> rest) {
  std::vector<MergedFinding> groups, waiting;
  auto waits = [](const MergedFinding &finding) {
    return !finding.waitsOn.empty();
  };
  copy_if(rest, std::back_inserter(waiting), waits);
  erase_if(rest, waits);
  while (!rest.empty()) {
    std::vector<MergedFinding> group{rest.front()};
    rest.erase(rest.begin());
    for (size_t at = 0; at < group.size(); ++at) {
      for (auto other = rest.begin(); other != rest.end();) {
        if (!shareCause(group[at], *other)) {
          ++other;
          continue;
        }
        group.push_back(*other);
        other = rest.erase(other);
      }
    }
    groups.push_back(group.front());
    groups.back().symptoms.assign(group.begin() + 1, group.end());
  }
  for (const MergedFinding &finding : waiting) {
    auto isAwaited = [&](const MergedFinding &other) {
      return other.signature == finding.waitsOn;
    };
    find_if(groups, [&](const MergedFinding &group) {
      return isAwaited(group) || any_of(group.symptoms, isAwaited);
    })->symptoms.push_back(finding);
  }
  return groups;
}

Digest rollfuzz::digestRuns(ArrayRef<std::string> folders,
                            ArrayRef<KnownFinding> known, StringRef ownFolder) {
  // A campaign has judged the project's own, perhaps under --no-known.
  std::vector<KnownFinding> accepted = known;
  erase_if(accepted, [&](const KnownFinding &finding) {
    return StringRef(finding.path).starts_with(ownFolder);
  });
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
        addRun(digest, {campaign, *summary},
               summary->target == kOptTarget ? known : ArrayRef(accepted));
      else
        digest.problems.push_back(toString(summary.takeError()));
    }
  }
  // One shard may have met what another did not.
  erase_if(digest.fixed, [&](const MergedFix &fixed) {
    return any_of(digest.findings, [&](const MergedFinding &finding) {
      return finding.known && finding.signature == fixed.signature &&
             is_contained(finding.setups, fixed.setup);
    });
  });
  sort(digest.findings, [](const MergedFinding &a, const MergedFinding &b) {
    return std::tie(a.known, b.severity, a.signature) <
           std::tie(b.known, a.severity, b.signature);
  });
  digest.findings = groupByCause(std::move(digest.findings));
  return digest;
}
