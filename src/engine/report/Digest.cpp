#include "src/engine/report/Digest.h"

#include "src/edits/Catalog.h"
#include "src/engine/report/Groups.h"
#include "src/protocol/Channel.h"
#include "src/records/Folder.h"
#include "src/records/Report.h"
#include "src/support/Quoting.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

std::string MergedFinding::knownName() const {
  return !curedBy.empty() ? curedBy : id == idOf(signature) ? "" : id;
}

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

/// A page is shared, and the home folder has the user's name in it. A shell
/// reads the result as it read the text.
static std::string hideHome(StringRef text) {
  StringRef home = StringRef(getenv("HOME") ? getenv("HOME") : "").rtrim('/');
  auto isInPath = [](char c) {
    return isAlnum(c) || StringRef("._-").contains(c);
  };
  std::string hidden;
  for (size_t at = 0;
       !home.empty() && (at = text.find(home)) != StringRef::npos;) {
    hidden += text.take_front(at);
    text = text.drop_front(at + home.size());
    if ((!hidden.empty() && isInPath(hidden.back())) ||
        (!text.empty() && isInPath(text.front())))
      hidden += home;
    else if (StringRef(hidden).ends_with("'") && text.consume_front("/"))
      hidden.insert(hidden.size() - 1, "~/");
    else if (StringRef(hidden).ends_with("'") && text.consume_front("'"))
      hidden.back() = '~';
    else
      hidden += '~';
  }
  return hidden + text.str();
}

static void locateSource(MergedFinding &finding) {
  for (StringRef place : findSourcePlaces(finding.report)) {
    auto [file, line] = place.split(", in ").first.rsplit(':');
    SmallString<256> whole, here;
    if (line.consumeInteger(10, finding.sourceLine) ||
        sys::fs::real_path(file, whole, /*expand_tilde=*/true) ||
        sys::fs::real_path(".", here) || !isInside(whole, here))
      continue;
    finding.sourceFile = whole.substr(here.size()).ltrim('/');
    return;
  }
}

static auto rankOf(const MergedFinding &finding) {
  return std::tuple(!finding.known, finding.severity, !finding.flaky,
                    !finding.text.empty(), !finding.report.empty(),
                    -static_cast<int64_t>(finding.text.size()));
}

namespace {
class Digester {
public:
  explicit Digester(bool keepsPaths) : keepsPaths(keepsPaths) {}

  /// `known` excuses sightings, and `accepted` the findings that the run
  /// judged.
  void addRun(const CampaignRun &run, ArrayRef<KnownFinding> accepted,
              ArrayRef<KnownFinding> known);
  void addProblem(const Twine &problem) {
    digest.problems.push_back(hideHome(problem.str()));
  }
  Digest finish();

private:
  std::string readExhibit(const CampaignRun &run, const std::string &path);
  void addFinding(const CampaignRun &run, const FindingSummary &seen,
                  const std::string &waitsOn, bool hasReport = true);
  void addToSetup(const CampaignRun &run);

  const bool keepsPaths;
  Digest digest;
  /// The place of each signature in `digest.findings`.
  StringMap<size_t> places;
  /// The signatures and set-ups of `digest.fixed`.
  std::set<std::pair<std::string, std::string>> listedAsFixed;
};
} // namespace

/// A summary must not lead a file from outside its folder into the report.
std::string Digester::readExhibit(const CampaignRun &run,
                                  const std::string &path) {
  constexpr size_t kMostBytes = size_t{1} << 18;
  Expected<std::string> text =
      isInside(path, run.folder) && sys::fs::is_regular_file(path)
          ? readFile(path, kMostBytes)
          : makeError(path + ": no such file in " + run.folder);
  if (text)
    return hideHome(*text) +
           (text->size() == kMostBytes ? "\n[cut short]\n" : "");
  addProblem(toString(text.takeError()));
  return "";
}

void Digester::addFinding(const CampaignRun &run, const FindingSummary &seen,
                          const std::string &waitsOn, bool hasReport) {
  std::string path = joinPath(run.folder, seen.casePath);
  MergedFinding finding{seen};
  finding.waitsOn = waitsOn;
  finding.summary = hideHome(seen.summary);
  finding.path = hideHome(path);
  finding.text = readExhibit(run, path);
  if (hasReport)
    finding.report =
        readExhibit(run, joinPath(sys::path::parent_path(path), kReportFile));
  locateSource(finding);
  finding.replay = hideHome((keepsPaths ? replayCommand : savedReplayCommand)(
      path, run.summary.fault,
      seen.tool.empty() ? run.summary.tool : seen.tool));
  if (run.summary.mlir != kMlirRelease)
    finding.replay += "  # with MLIR " + shellWord(run.summary.mlir);

  auto [place, isFirst] =
      places.try_emplace(seen.signature, digest.findings.size());
  if (isFirst)
    digest.findings.push_back(finding);
  MergedFinding &merged = digest.findings[place->second];
  if (rankOf(finding) > rankOf(merged)) {
    finding.setups = merged.setups;
    finding.runs = merged.runs;
    finding.subjects = merged.subjects;
    finding.clues = merged.clues;
    finding.waitsOn = merged.waitsOn;
    merged = finding;
  }
  if (waitsOn.empty())
    merged.waitsOn.clear();
  merged.clues.insert(seen.clues.begin(), seen.clues.end());
  merged.subjects.insert(run.summary.target + " " + run.summary.fault);
  merged.setups.insert(setupNameOf(run.summary));
  ++merged.runs;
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

void Digester::addToSetup(const CampaignRun &run) {
  const Summary &summary = run.summary;
  std::string name = setupNameOf(summary);
  auto setup = find_if(digest.setups,
                       [&](const Setup &other) { return other.name == name; });
  if (setup == digest.setups.end())
    setup = digest.setups.insert(setup, Setup{name});
  setup->runs.push_back({hideHome(run.folder), summary});
  setup->statistics += summary.statistics;
  setup->verdicts += summary.verdicts;
  addCounts(setup->counts, summary.counts);
  setup->seconds += summary.seconds;
  if (summary.reachedEdges >= setup->reachedEdges) {
    setup->reachedEdges = summary.reachedEdges;
    setup->edgeCount = summary.edgeCount;
  }
  for (const FixedFinding &fixed :
       concat<const FixedFinding>(summary.fixed, summary.undecided))
    if (listedAsFixed.emplace(fixed.signature, name).second)
      digest.fixed.push_back({fixed, name});
}

void Digester::addRun(const CampaignRun &run, ArrayRef<KnownFinding> accepted,
                      ArrayRef<KnownFinding> known) {
  const Summary &summary = run.summary;
  addToSetup(run);
  std::string firstNew;
  StringSet<> judged;
  auto add = [&](const FindingSummary &finding, bool waits, bool hasReport) {
    addFinding(run, finding, waits && !finding.known ? firstNew : "",
               hasReport);
    if (!finding.known && firstNew.empty())
      firstNew = finding.signature;
    if (finding.curedBy.empty())
      judged.insert(finding.signature);
  };
  for (const auto *list : {&summary.findings, &summary.symptoms}) {
    for (FindingSummary finding : *list) {
      finding.known |= isAccepted(finding, summary, accepted);
      add(finding, list == &summary.symptoms && finding.awaitsReduction,
          /*hasReport=*/true);
    }
  }
  // A campaign that was killed, or that stopped at a finding, leaves these.
  for (const Sighting &sighting :
       readSightings(CampaignFolder(run.folder).inbox())) {
    if (judged.contains(sighting.signature))
      continue;
    FindingSummary finding{
        idOf(sighting.signature), sighting.signature,
        "a worker saw this, and the campaign ended before it "
        "was judged; resume the run"};
    finding.known = isAccepted(finding, summary, known);
    finding.casePath = sighting.path.substr(run.folder.size());
    add(finding, /*waits=*/true, /*hasReport=*/false);
  }
}

Digest Digester::finish() {
  // One shard may have met what another did not.
  erase_if(digest.fixed, [&](const MergedFix &fixed) {
    auto place = places.find(fixed.signature);
    return place != places.end() && digest.findings[place->second].known &&
           digest.findings[place->second].setups.count(fixed.setup);
  });
  digest.findings = groupByCause(std::move(digest.findings));
  return std::move(digest);
}

Digest rollfuzz::digestRuns(ArrayRef<std::string> folders,
                            ArrayRef<KnownFinding> known, StringRef ownFolder,
                            bool keepsPaths) {
  // A campaign has judged the project's own, perhaps under --no-known.
  std::vector<KnownFinding> accepted = known;
  erase_if(accepted, [&](const KnownFinding &finding) {
    return StringRef(finding.path).starts_with(ownFolder);
  });
  Digester digester(keepsPaths);
  std::set<sys::fs::UniqueID> seen;
  for (const std::string &folder : folders) {
    Expected<std::vector<std::string>> campaigns = findCampaigns(folder);
    if (!campaigns) {
      digester.addProblem(toString(campaigns.takeError()));
      continue;
    }
    if (campaigns->empty())
      digester.addProblem(folder + ": no " + kSummaryFile +
                          " is in it or below it");
    for (const std::string &campaign : *campaigns) {
      sys::fs::UniqueID id;
      if (!sys::fs::getUniqueID(campaign, id) && !seen.insert(id).second)
        continue;
      Expected<Summary> summary = loadSummary(joinPath(campaign, kSummaryFile));
      if (summary)
        digester.addRun(
            {campaign, *summary},
            summary->target == kOptTarget ? known : ArrayRef(accepted), known);
      else
        digester.addProblem(toString(summary.takeError()));
    }
  }
  return digester.finish();
}
