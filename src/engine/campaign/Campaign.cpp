#include "src/engine/campaign/Campaign.h"

#include "src/engine/campaign/Ledger.h"
#include "src/engine/campaign/Queue.h"
#include "src/engine/campaign/Workers.h"
#include "src/engine/targets/Executor.h"
#include "src/engine/targets/OwnTool.h"
#include "src/engine/triage/Cure.h"
#include "src/records/Folder.h"
#include "src/records/SavedFindings.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <csignal>
#include <thread>

using namespace llvm;
using namespace rollfuzz;
using namespace std::chrono_literals;

static volatile sig_atomic_t interrupted = 0;

/// For reducing one finding, and for all that are left when the time is up.
static constexpr auto kTimeToReduce = 24s, kTimeToFinish = 60s;
/// The most counting that a SIGKILL can lose.
static constexpr auto kTimeBetweenSaves = 1s;

namespace {
class Campaign {
public:
  /// `earlier` is what the folder holds from earlier runs.
  Campaign(const CampaignSettings &settings, const CampaignFolder &folder,
           const Summary &earlier)
      : settings(settings), folder(folder), earlier(earlier), summary(earlier),
        ledger(settings, summary, progress), workers(workerSettings()) {
    summary.target = settings.executor->target.name;
    summary.fault = plantedFault;
    summary.tool = chosenTool();
    summary.seed = settings.seed;
    ++summary.runs;
  }

  Expected<CampaignResult> run(bool driverChanged) {
    if (Error error = ledger.review(driverChanged, earlier.fault))
      return std::move(error);
    if (Error error = writeSummary())
      return std::move(error);
    // A campaign that was killed has left its last cases in the queue.
    if (Error error = queue.close())
      return std::move(error);
    if (Error error = checkFirstCases())
      return std::move(error);
    if (Error error = workers.start())
      return std::move(error);
    Error trouble = fuzz();
    workers.stop();
    if (!trouble && workers.statistics().cases == settings.cases)
      trouble = settleLoneWorker();
    if (Error error = joinErrors(std::move(trouble), queue.close()))
      return std::move(error);
    if (Error error = finishReducing())
      return std::move(error);
    ledger.announceGone();
    progress.show(summary, /*isLast=*/true);
    if (interrupted)
      progress.say("interrupted; the same command resumes the campaign in " +
                   folder.path +
                   (ledger.hasUnreduced()
                        ? ", and reduces what is saved unreduced"
                        : ""));
    if (workers.oweStartingCases())
      shortfall = "the run was ended before every seed had run";
    return CampaignResult{summary, workers.verdicts({}), interrupted != 0,
                          shortfall};
  }

private:
  Error checkFirstCases() {
    for (const Sighting &first : settings.firstCases) {
      Expected<LoadedCase> input =
          readCase(settings.executor->target, first.text, first.path);
      if (!input) {
        progress.say(shortfall = toString(input.takeError()));
        continue;
      }
      std::vector<std::string> shown = ledger.signaturesIn(*input);
      if (!first.signature.empty())
        append_range(shown, recheck(*input, first.signature, ledger.excused(),
                                    /*isReduced=*/false)
                                .signatures);
      if (Error error = ledger.post(*input, shown))
        return error;
    }
    return Error::success();
  }

  WorkerSettings workerSettings() const {
    // With the same seed, a resumed campaign would try the same cases again.
    uint32_t seed = settings.seed + earlier.runs * 0x9E3779B9;
    WorkerSettings result{settings.executor, settings.jobs, seed,
                          settings.seconds};
    result.cases = settings.cases;
    result.known = ledger.excused();
    result.owesStartingCases = settings.owesSeeds;
    result.postsEachCase =
        triesFixes(settings.executor->target) && !settings.countsKnown;
    result.use(folder);
    append_range(result.corpusFolders, settings.seedFolders);
    return result;
  }

  bool hasStoppingFinding() const {
    return settings.stopsOnFinding && summary.countNew() > 0;
  }

  Error fuzz() {
    for (bool last = false; !last; std::this_thread::sleep_for(50ms)) {
      // The seeds are owed only to a run that may yet be green.
      if (workers.oweStartingCases() && summary.countNew() > 0)
        workers.releaseFromStartingCases();
      last = interrupted || workers.areDone() || hasStoppingFinding();
      if (last)
        workers.stop();
      // Whatever has stopped the workers, what they saw is saved if it can be.
      Error trouble =
          last ? Error::success()
               : workers.keepAlive([&] { return settleLoneWorker(); });
      if (Error error = collect(last)) {
        consumeError(std::move(trouble));
        return error;
      }
      if (trouble)
        return trouble;
      if (!last && !workers.areDone())
        progress.show(summary, /*isLast=*/false);
    }
    return Error::success();
  }

  Error collect(bool isLast) {
    if (Error error = examineDeaths())
      return error;
    // A long queue must not hold up the workers, the reductions or the screen.
    Clock::time_point pause = Clock::now() + 1s;
    // Judging one sighting may post another.
    for (int round = 0; round <= isLast; ++round)
      for (const Sighting &sighting : workers.sightings())
        if (Error error = isLast || Clock::now() < pause ? triage(sighting)
                                                         : Error::success())
          return error;
    if (Error error = reduceSome(Clock::now() + kTimeToReduce))
      return error;
    refreshSummary();
    summary.sample(isLast);
    return isLast || Clock::now() >= nextSave ? saveSummary()
                                              : Error::success();
  }

  Error reduceSome(Clock::time_point deadline) {
    Expected<bool> hasFinishedOne =
        interrupted ? false : ledger.reduceSome(deadline);
    if (!hasFinishedOne)
      return hasFinishedOne.takeError();
    return *hasFinishedOne ? saveSummary() : Error::success();
  }

  Error finishReducing() {
    Clock::time_point end = Clock::now() + kTimeToFinish;
    for (; ledger.hasUnreduced() && !interrupted;
         std::this_thread::sleep_for(20ms))
      if (Error error = reduceSome(std::min(end, Clock::now() + kTimeToReduce)))
        return error;
    return Error::success();
  }

  void refreshSummary() {
    summary.seconds = earlier.seconds + workers.seconds();
    summary.statistics = earlier.statistics;
    summary.statistics += workers.statistics();
    summary.verdicts = earlier.verdicts;
    summary.verdicts += workers.verdicts(ledger.confirmed());
    summary.statistics.cases = summary.verdicts.total();
    summary.counts = earlier.counts;
    workers.addCountsTo(summary.counts);
    summary.workerDeaths = earlier.workerDeaths + workers.deaths();
    // Resumed workers take a while to reach again what the corpus reaches.
    auto [reached, count] = workers.coverage();
    if (count == 0)
      return;
    summary.reachedEdges = count == summary.edgeCount
                               ? std::max(reached, summary.reachedEdges)
                               : reached;
    summary.edgeCount = count;
  }

  Error writeSummary() {
    if (Error error = rollfuzz::saveSummary(folder.path, summary))
      return error;
    ledger.summaryWasSaved();
    return Error::success();
  }

  /// What a lone worker has dropped must not reach its successor by chance.
  Error settleLoneWorker() {
    return settings.jobs == 1 ? queue.settle() : Error::success();
  }

  Error saveSummary() {
    refreshSummary();
    nextSave = Clock::now() + kTimeBetweenSaves;
    if (Error error = writeSummary())
      return error;
    return queue.copyOut();
  }

  Error triage(const Sighting &sighting) {
    if (hasStoppingFinding() || unusable.contains(sighting.path))
      return Error::success();
    if (!ledger.isSettled(sighting.signature)) {
      Expected<LoadedCase> input =
          readCase(settings.executor->target, sighting.text, sighting.path);
      std::string problem =
          input ? input->missingApi : toString(input.takeError());
      if (!problem.empty()) {
        progress.say(shortfall = "a sighting cannot be judged: " + problem);
        unusable.insert(sighting.path);
        return Error::success();
      }
      if (Error error = ledger.add(*input, sighting.signature,
                                   earlier.seconds + sighting.seconds))
        return error;
      if (hasStoppingFinding())
        workers.stop();
      if (Error error = saveSummary())
        return error;
    }
    if (ledger.isSettled(sighting.signature))
      workers.settle(sighting.signature);
    if (sys::fs::remove(sighting.path))
      unusable.insert(sighting.path);
    return Error::success();
  }

  /// libFuzzer saves the case on which it timed out, ran out of memory or
  /// crashed unnoticed. It is a finding if it shows one in a fresh process.
  Error examineDeaths() {
    if (std::exchange(deathsExamined, workers.deaths()) == workers.deaths())
      return Error::success();
    progress.say("a worker died and was replaced; any case that it left is "
                 "in " +
                 folder.workers());
    Expected<std::vector<std::string>> files = listFiles(folder.workers());
    if (!files)
      return files.takeError();
    for (const std::string &path : *files) {
      // Such as worker-0.timeout-SHA1.
      if (!sys::path::extension(path).contains('-') ||
          !unusable.insert(path).second)
        continue;
      if (auto input = expectedToOptional(loadRunnableCase(path)))
        if (Error error = ledger.post(*input, ledger.signaturesIn(*input)))
          return error;
    }
    return Error::success();
  }

  const CampaignSettings &settings;
  const CampaignFolder &folder;
  const Summary earlier;
  Summary summary;
  Progress progress;
  Ledger ledger;
  Workers workers;
  Queue queue{folder};
  Clock::time_point nextSave;
  unsigned deathsExamined = 0;
  /// Files that were looked at, and have nothing more to give.
  StringSet<> unusable;
  std::string shortfall;
};
} // namespace

/// For a folder that has lost its summary. A finding's report has its
/// signature, and so has the name of its folder unless it is a known one.
static Summary recoverFindings(const CampaignFolder &folder,
                               const TargetInfo &target) {
  Summary summary{target.name, plantedFault};
  for (StringRef kind : {kFindingsFolder, kSymptomsFolder}) {
    std::set<std::string> ids;
    for (const std::string &file :
         expectedToOptional(listFiles(joinPath(folder.path, kind)))
             .value_or(std::vector<std::string>()))
      if (is_contained<StringRef>({kCaseFile, kReportFile},
                                  sys::path::filename(file)))
        ids.insert(sys::path::filename(sys::path::parent_path(file)).str());
    for (const std::string &id : ids) {
      std::string place = joinPath(kind, id);
      std::string report =
          expectedToOptional(
              readFile(joinPath(joinPath(folder.path, place), kReportFile)))
              .value_or("");
      FindingSummary finding{id, findReportField(report, "signature").str()};
      if (finding.signature.empty())
        finding.signature = join(split(id, '.'), "/");
      finding.flaky = findReportField(report, "status").contains("flaky");
      finding.casePath = joinPath(place, kCaseFile);
      // So it is saved afresh if it is new, and grouped again.
      finding.known = true;
      summary.findings.push_back(finding);
    }
  }
  if (!summary.findings.empty())
    errs() << "rollfuzz: " << folder.summary() << " is missing, so its "
           << summary.findings.size()
           << " findings are read from their folders\n";
  return summary;
}

static Expected<Summary> loadEarlierRuns(const CampaignFolder &folder,
                                         const TargetInfo &target) {
  if (!sys::fs::exists(folder.summary()))
    return recoverFindings(folder, target);
  Expected<Summary> earlier = loadSummary(folder.summary());
  if (!earlier)
    return makeError(
        toString(earlier.takeError()) +
        "; remove that file to go on with the corpus and the findings");
  if (earlier->target != target.name)
    return makeError(folder.path + " holds a campaign of the target '" +
                     earlier->target + "'; give this one another --out");
  if (sys::path::filename(earlier->tool) != sys::path::filename(chosenTool()))
    return makeError(folder.path + " holds a campaign " +
                     (earlier->tool.empty() ? "without --tool"
                                            : "with --tool " + earlier->tool) +
                     "; give this one another --out");
  errs() << "rollfuzz: resuming " << folder.path << " after "
         << earlier->statistics.cases << " cases\n";
  return earlier;
}

Expected<CampaignResult>
rollfuzz::runCampaign(const CampaignSettings &settings) {
  for (int number : {SIGINT, SIGTERM})
    signal(number, [](int) { interrupted = 1; });

  CampaignFolder folder(settings.out);
  if (Error error = folder.claim())
    return std::move(error);
  Expected<Summary> earlier =
      loadEarlierRuns(folder, settings.executor->target);
  if (!earlier)
    return earlier.takeError();
  bool driverChanged =
      earlier->mlir != kMlirRelease || earlier->fault != plantedFault;
  if (driverChanged) {
    errs() << "rollfuzz: the driver has changed, so the counts start again\n";
    Summary restarted;
    restarted.fault = earlier->fault;
    restarted.findings = std::move(earlier->findings);
    restarted.symptoms = std::move(earlier->symptoms);
    restarted.shelved = std::move(earlier->shelved);
    *earlier = std::move(restarted);
  }
  return Campaign(settings, folder, *earlier).run(driverChanged);
}
