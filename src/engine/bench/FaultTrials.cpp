#include "src/engine/bench/FaultTrials.h"

#include "src/engine/campaign/Workers.h"
#include "src/engine/targets/Executor.h"
#include "src/support/ScratchFolder.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SaveAndRestore.h"

#include <thread>

using namespace llvm;
using namespace rollfuzz;

static bool isDueToFault(const TrialSettings &settings,
                         const Contender &contender, const Sighting &sighting) {
  if (settings.known.contains(sighting.signature))
    return false;
  LoadedCase input{&settings.executor->target, sighting.text, sighting.path};
  SaveAndRestore stock(plantedFault, std::string());
  // A run that stops at a known bug does not show that the finding is gone.
  return all_of(
      input.check(CheckOptions::asWorker(settings.known, contender.checks))
          .findings,
      [&](const Finding &finding) {
        return finding.isNote && finding.signature.text != sighting.signature;
      });
}

Expected<std::optional<Sighting>>
rollfuzz::runTrial(const TrialSettings &settings, const Contender &contender,
                   uint32_t seed) {
  ScratchFolder folder;
  WorkerSettings plan{settings.executor, /*jobs=*/1,       seed,
                      settings.seconds,  contender.checks, settings.known};
  plan.use(CampaignFolder(folder.path("")));
  setenv("ASAN_OPTIONS", contender.asanOptions.str().c_str(), /*overwrite=*/1);
  Workers workers(plan);
  if (Error error = workers.start())
    return std::move(error);
  for (bool last = false; !last;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    last = workers.isTimeUp();
    bool needsAnotherCase = false;
    for (const Sighting &sighting : workers.sightings()) {
      if (sighting.seconds <= settings.seconds &&
          isDueToFault(settings, contender, sighting))
        return sighting;
      needsAnotherCase |= !settings.known.contains(sighting.signature);
      std::ignore = sys::fs::remove(sighting.path);
    }
    // This signature may be the only one that the fault has.
    if (needsAnotherCase)
      workers.restart();
    if (Error error = workers.keepAlive())
      return std::move(error);
  }
  return std::nullopt;
}

std::optional<double>
rollfuzz::medianTime(std::vector<std::optional<double>> times) {
  sort(times, [](std::optional<double> left, std::optional<double> right) {
    return left && (!right || *left < *right);
  });
  return times.empty() ? std::nullopt : times[times.size() / 2];
}
