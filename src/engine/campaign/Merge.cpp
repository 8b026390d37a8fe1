#include "src/engine/campaign/Merge.h"

#include "src/engine/campaign/Progress.h"
#include "src/engine/campaign/Workers.h"
#include "src/engine/targets/Executor.h"
#include "src/engine/triage/Confirm.h"
#include "src/protocol/Tool.h"
#include "src/records/Folder.h"
#include "src/support/Output.h"
#include "src/support/Programs.h"
#include "src/support/ScratchFolder.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

/// The case files at `path`, without those that a campaign has outside its
/// corpus.
static Expected<std::vector<std::string>> listCorpusFiles(StringRef path) {
  if (!sys::fs::exists(path))
    return makeError(path + ": no such file or folder");
  Expected<std::vector<std::string>> files = listCaseFiles(path);
  if (!files || !sys::fs::is_directory(path))
    return files;
  Expected<std::vector<std::string>> campaigns = findCampaigns(path);
  if (!campaigns)
    return campaigns.takeError();
  for (const std::string &campaign : *campaigns) {
    std::string corpus = CampaignFolder(campaign).corpus() + "/";
    erase_if(*files, [&](StringRef file) {
      return file.starts_with(campaign + "/") && !file.starts_with(corpus);
    });
  }
  return files;
}

/// A later run replays them, so that none is forgotten while it is not fixed.
static Error keepOpenFindings(const CampaignFolder &campaign, StringRef out,
                              ArrayRef<KnownFinding> known) {
  Summary summary =
      expectedToOptional(loadSummary(campaign.summary())).value_or(Summary());
  std::vector<Sighting> open = readSightings(campaign.inbox());
  erase_if(open, [&](const Sighting &sighting) {
    return findKnown(known, sighting.signature) ||
           summary.find(sighting.signature);
  });
  for (const FindingSummary &finding :
       concat<FindingSummary>(summary.findings, summary.symptoms)) {
    std::string path = joinPath(campaign.path, finding.casePath);
    if (finding.known || !isInside(path, campaign.path))
      continue;
    open.push_back({finding.signature});
    if (Error error = readFile(path).moveInto(open.back().text))
      return error;
  }
  for (const Sighting &sighting : open) {
    std::string text = printSighting(sighting);
    std::string stem =
        joinPath(joinPath(out, kOpenFolder),
                 idOf(sighting.signature +
                      (summary.fault.empty() ? "" : "-" + summary.fault)));
    // The user may have made notes in the earlier one.
    if (errorToBool(requireReplaceable(stem + ".mlir")))
      stem += "-" + nameOfCase(text);
    if (Error error = writeOutput(stem + ".mlir", text))
      return error;
  }
  return Error::success();
}

namespace {
/// libFuzzer does the choosing, on copies in TARGET/kept and TARGET/offered.
class Merge {
public:
  Merge(StringRef out, bool prunes) : out(out), prunes(prunes) {}

  Expected<MergeCounts> run(ArrayRef<std::string> inputs,
                            ArrayRef<KnownFinding> known) {
    if (sys::fs::is_directory(out))
      if (Error error = stageAll(out, /*isKept=*/!prunes))
        return std::move(error);
    for (const std::string &input : inputs)
      if (Error error = stageAll(input, /*isKept=*/false))
        return std::move(error);
    // Whether those are fixed is for a campaign to say, on its own driver.
    std::vector<GoneFinding> gone;
    for (const TargetInfo *target : make_first_range(staged))
      if (Error error =
              choose(*target, work.path(target->name),
                     signaturesOf(confirmKnown(*target, known, &gone))))
        return std::move(error);
    progress.clear();
    counts.read = offered.size();
    counts.chosen = kept.size();
    // If nothing was chosen, something is wrong with the merge.
    if (prunes && !kept.empty())
      removeUnchosen();
    return counts;
  }

private:
  void removeUnchosen() {
    for (const std::string &file : ran)
      if (StringRef name = sys::path::filename(file);
          isNameOfCase(name) && !kept.contains(name) &&
          sys::fs::equivalent(sys::path::parent_path(file), out))
        counts.removed += !sys::fs::remove(file, /*IgnoreNonExisting=*/false);
  }

  void show(const Twine &state) {
    std::chrono::duration<double> spent = Clock::now() - start;
    progress.show(("merging: " + state).str(), spent.count(), /*isLast=*/false);
  }

  Error stageAll(StringRef path, bool isKept) {
    Expected<std::vector<std::string>> files = listCorpusFiles(path);
    if (!files)
      return files.takeError();
    for (auto [index, file] : enumerate(*files)) {
      show("reading file " + Twine(index + 1) + " of " + Twine(files->size()));
      if (Error error = stage(file, isKept))
        return error;
    }
    return Error::success();
  }

  Error skip(Error cause) {
    progress.say("skipped: " + toString(std::move(cause)));
    ++counts.broken;
    return Error::success();
  }

  Error stage(const std::string &file, bool isKept) {
    Expected<std::string> text = readFile(file);
    if (!text)
      return skip(text.takeError());
    std::string name = nameOfCase(*text);
    if (prunes && parseSighting(*text, file))
      return Error::success();
    bool isRepeat = origins.contains(name);
    Expected<LoadedCase> input = isRepeat ? LoadedCase() : loadCase(file);
    if (!input)
      return skip(input.takeError());
    (isKept ? kept : offered).insert(name);
    ran.push_back(file);
    if (isRepeat)
      return Error::success();
    origins[name] = file;
    if (!input->missingApi.empty()) {
      counts.tooNew += !isKept;
      return keep(*text);
    }
    const TargetInfo &target = *input->target;
    std::string folder = work.path(target.name);
    ++staged[&target];
    return writeFile(joinPath(folder, (isKept ? "kept/" : "offered/") + name),
                     *text);
  }

  Error keep(StringRef text) {
    std::string name = nameOfCase(text);
    std::string path = joinPath(out, name);
    if (!kept.insert(name).second || expectedToOptional(readFile(path)) == text)
      return Error::success();
    ++counts.added;
    return writeFile(path, text);
  }

  Error choose(const TargetInfo &target, const std::string &folder,
               const StringSet<> &excused) {
    for (const char *name : {"kept", "offered"})
      if (Error error = makeFolder(joinPath(folder, name)))
        return error;
    const Executor &executor = cantFail(Executor::of(target));
    // libFuzzer starts itself again through a shell, and quotes no path.
    if (std::error_code error =
            sys::fs::create_link(executor.program, joinPath(folder, "fuzzer")))
      return makeError(folder + ": " + error.message());
    auto setting = [](StringRef name, StringRef value) {
      return (name + "=" + value).str();
    };
    std::vector<std::string> words{
        setting(kPlantVariable,
                executor.hasFault(plantedFault) ? plantedFault : ""),
        setting(kKnownVariable, join(excused.keys(), " ")),
        setting(kInboxVariable, "inbox"),
        setting(kCountersVariable, "counters"), "./fuzzer"};
    if (runsInTool(target))
      words.push_back(kFuzzerFlag.str());
    append_range(words, std::array{"-merge=1", "-merge_control_file=control",
                                   "kept", "offered"});
    append_range(words, kFuzzerLimits);
    Expected<Counters &> counters = mapCounters(joinPath(folder, "counters"));
    if (!counters)
      return counters.takeError();
    Error trouble = runTool(words, folder, joinPath(folder, "log"), [&] {
      show("ran " + Twine(counters->statistics.cases) + " of " +
           Twine(staged[&target]) + " " + target.name + " cases");
    });
    unmapCounters(*counters);
    if (trouble)
      return trouble;

    Expected<std::vector<std::string>> chosen =
        listFiles(joinPath(folder, "kept"));
    if (!chosen)
      return chosen.takeError();
    for (const std::string &file : *chosen) {
      Expected<std::string> text = readFile(file);
      if (text && nameOfCase(*text) != sys::path::filename(file))
        return makeError(file + " was cut short; is the disk full?");
      if (Error error = text ? keep(*text) : text.takeError())
        return error;
    }
    StringSet<> named = excused;
    for (const Sighting &sighting : readSightings(joinPath(folder, "inbox"))) {
      if (!named.insert(sighting.signature).second)
        continue;
      progress.say("kept " + origins.lookup(nameOfCase(sighting.text)) +
                   ", which shows " + sighting.signature);
      if (Error error = keep(sighting.text))
        return error;
    }
    return Error::success();
  }

  StringRef out;
  bool prunes;
  ScratchFolder work;
  Progress progress;
  const Clock::time_point start = Clock::now();
  /// How many cases of each target there are to run.
  MapVector<const TargetInfo *, size_t> staged;
  /// By name: the cases in `out`, those in the inputs, and their first files.
  StringSet<> kept, offered;
  StringMap<std::string> origins;
  /// The files that were read as cases.
  std::vector<std::string> ran;
  MergeCounts counts;
};
} // namespace

Expected<MergeCounts> rollfuzz::mergeCorpora(ArrayRef<std::string> inputs,
                                             StringRef out,
                                             ArrayRef<KnownFinding> known,
                                             bool prunes) {
  if (sys::fs::exists(joinPath(out, kSummaryFile)))
    return makeError(out + " is a campaign's folder; its corpus is " +
                     CampaignFolder(out.str()).corpus());
  for (const std::string &input : prunes ? inputs : ArrayRef<std::string>())
    for (const std::string &campaign :
         expectedToOptional(findCampaigns(input))
             .value_or(std::vector<std::string>()))
      if (Error error = keepOpenFindings(CampaignFolder(campaign), out, known))
        return std::move(error);
  return Merge(out, prunes).run(inputs, known);
}
