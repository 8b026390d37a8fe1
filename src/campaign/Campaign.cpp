#include "src/campaign/Campaign.h"

#include "src/campaign/Progress.h"
#include "src/campaign/Workers.h"
#include "src/probe/Fault.h"
#include "src/support/Files.h"
#include "src/target/Targets.h"
#include "src/triage/Reduce.h"
#include "src/triage/Report.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SaveAndRestore.h"

#include <csignal>
#include <thread>

using namespace llvm;
using namespace rollfuzz;
using namespace std::chrono_literals;

static volatile sig_atomic_t interrupted = 0;

std::vector<KnownFinding> rollfuzz::confirmKnown(ArrayRef<KnownFinding> known) {
  SaveAndRestore stock(activeFault, -1);
  StringSet<> listed = signaturesOf(known);
  CheckOptions options;
  options.known = &listed;
  options.thorough = true;
  options.hangMilliseconds = kQuickHangMilliseconds;
  std::vector<KnownFinding> confirmed;
  for (const KnownFinding &finding : known) {
    if (!finding.isForThisMlir)
      continue;
    Expected<InputRef> input = loadInput(finding.path);
    if (!input)
      errs() << "rollfuzz: skipped: " << toString(input.takeError()) << '\n';
    else if (checkIsolated(**input, options).verdict.find(finding.signature))
      confirmed.push_back(finding);
    else
      errs() << "rollfuzz: fixed: " << finding.path << " no longer shows "
             << finding.signature << '\n';
  }
  return confirmed;
}

namespace {
class Campaign {
public:
  explicit Campaign(const CampaignSettings &settings)
      : settings(settings), known(confirmKnown(settings.known)),
        signatures(signaturesOf(known)), workers(workerSettings()) {
    summary.target = settings.target->name;
    summary.fault = activeFaultName();
    summary.seed = settings.seed;
  }

  Expected<Summary> run() {
    if (Error error = workers.start())
      return std::move(error);
    for (bool last = false; !last; std::this_thread::sleep_for(50ms)) {
      last = interrupted || workers.isTimeUp() || hasStoppingFinding;
      if (last)
        workers.stop();
      else if (Error error = workers.keepAlive())
        return std::move(error);
      for (const Sighting &sighting : workers.sightings())
        if (Error error = triage(sighting))
          return std::move(error);
      refreshSummary();
      progress.show(summary, last);
    }
    if (Error error = saveSummary())
      return std::move(error);
    return summary;
  }

private:
  WorkerSettings workerSettings() const {
    WorkerSettings result{settings.target, settings.jobs, settings.seed,
                          settings.seconds};
    result.known = signatures;
    result.corpusFolders = {joinPath(settings.out, "corpus")};
    append_range(result.corpusFolders, settings.seedFolders);
    result.workFolder = joinPath(settings.out, "workers");
    result.inbox = joinPath(settings.out, "inbox");
    return result;
  }

  void refreshSummary() {
    summary.seconds = workers.seconds();
    summary.statistics = workers.statistics();
    std::tie(summary.reachedEdges, summary.edgeCount) = workers.coverage();
  }

  Error saveSummary() {
    refreshSummary();
    return writeFile(joinPath(settings.out, "summary.json"),
                     printSummary(summary));
  }

  /// The sighting's file stays in the inbox until its finding is saved.
  Error triage(const Sighting &sighting) {
    if (!hasStoppingFinding &&
        none_of(summary.findings, [&](const FindingSummary &finding) {
          return finding.signature == sighting.signature;
        }))
      if (Error error = addFinding(sighting))
        return error;
    sys::fs::remove(sighting.path);
    return Error::success();
  }

  /// Replays the case in a fresh process, first as far as it will go.
  Isolated replay(const Input &input, const std::string &signature) const {
    CheckOptions options;
    options.known = &signatures;
    options.thorough = options.explain = true;
    Isolated result = checkIsolated(input, options);
    if (result.verdict.find(signature))
      return result;
    options.stopsBeforeKnown = true;
    return checkIsolated(input, options);
  }

  Error addFinding(const Sighting &sighting) {
    const std::string &signature = sighting.signature;
    const KnownFinding *entry = findKnown(known, signature);
    bool counts = !entry || settings.countsKnown;
    Expected<InputRef> input =
        settings.target->read(sighting.text, sighting.path);
    if (!input)
      return input.takeError();
    if (counts) {
      if ((hasStoppingFinding = settings.stopsOnFinding))
        workers.stop();
      progress.say("reducing " + signature);
      auto deadline = Clock::now() + (interrupted ? 0s : 25s);
      InputRef reduced =
          entry ? reduce(*input, signature, signatures, deadline)
                : reduceAndEscalate(*input, signature, signatures, deadline);
      *input = reduced ? reduced : *input;
    }
    Isolated result = replay(**input, signature);
    const Finding *replayed = result.verdict.find(signature);
    Finding finding = replayed ? *replayed
                               : Finding{signature, Severity::Latent,
                                         "a worker saw " + signature};

    std::string id = entry ? entry->name : signature;
    std::replace(id.begin(), id.end(), '/', '.');
    std::string folder = joinPath("findings", id);
    std::string casePath = joinPath(folder, "case.mlir");
    ReportContext context{entry,
                          replayCommand(joinPath(settings.out, casePath)),
                          /*flaky=*/!replayed};
    std::string report;
    raw_string_ostream out(report);
    printFinding(out, finding, result.verdict, context);
    printEvidence(out, result, /*everyOutput=*/false);
    out << "\nTo reproduce: " << context.replay << '\n';
    if (Error error =
            writeFile(joinPath(settings.out, casePath), (*input)->print()))
      return error;
    if (Error error = writeFile(
            joinPath(settings.out, joinPath(folder, "report.txt")), report))
      return error;
    summary.findings.push_back(
        {id, signature, finding.summary, finding.severity,
         /*known=*/!counts, context.flaky, casePath, sighting.seconds});
    if (counts) {
      progress.clear();
      printFinding(outs() << '\n', finding, result.verdict, context);
      outs().flush();
    }
    return saveSummary();
  }

  const CampaignSettings &settings;
  std::vector<KnownFinding> known;
  StringSet<> signatures;
  Workers workers;
  Progress progress;
  Summary summary;
  bool hasStoppingFinding = false;
};
} // namespace

Expected<Summary> rollfuzz::runCampaign(const CampaignSettings &settings) {
  for (int number : {SIGINT, SIGTERM})
    signal(number, [](int) { interrupted = 1; });
  return Campaign(settings).run();
}
