// The libFuzzer processes of a campaign.

#ifndef ROLLFUZZ_ENGINE_CAMPAIGN_WORKERS_H
#define ROLLFUZZ_ENGINE_CAMPAIGN_WORKERS_H

#include "src/engine/targets/Executor.h"
#include "src/protocol/Channel.h"
#include "src/records/Folder.h"
#include "src/records/Known.h"
#include "src/records/Summary.h"

#include <sys/types.h>

namespace rollfuzz {

struct WorkerSettings {
  const Executor *executor;
  unsigned jobs = 1;
  uint32_t seed = 1;
  double seconds = 60;
  Checks checks = Checks::All;
  llvm::StringSet<> known;
  /// For all the workers together.
  std::optional<uint64_t> cases;
  /// The first is written to.
  std::vector<std::string> corpusFolders;
  /// For logs and counters, and for sightings.
  std::string workFolder, inbox;
  /// As in `Counters`.
  bool owesStartingCases = false, postsEachCase = false;

  /// Sets all three, with no corpus but the folder's own.
  void use(const CampaignFolder &folder) {
    corpusFolders = {folder.queue(), folder.corpus()};
    workFolder = folder.workers();
    inbox = folder.inbox();
  }
};

/// For every libFuzzer process that rollfuzz starts.
inline constexpr std::array kFuzzerLimits{"-rss_limit_mb=2500", "-timeout=120",
                                          "-detect_leaks=0"};

/// Workers get the fault that is planted in this process. They end by
/// themselves when the time is up, and when this process does.
class Workers {
public:
  explicit Workers(WorkerSettings settings) : settings(std::move(settings)) {}
  Workers(const Workers &) = delete;
  ~Workers();

  llvm::Error start();
  /// Replaces workers that have died, each after a call to `beforeReplacing`.
  /// Fails if one cannot run at all.
  llvm::Error
  keepAlive(llvm::function_ref<llvm::Error()> beforeReplacing = nullptr);
  /// Replaces every worker, so that each signature can be posted once more.
  void restart();
  void stop();

  /// Since the start, and no more than they were given or have run.
  double seconds() const;
  bool isTimeUp() const {
    return !settings.owesStartingCases && seconds() >= settings.seconds;
  }
  /// Whether they run on, past any limit, until one has run each starting case.
  bool oweStartingCases() const { return settings.owesStartingCases; }
  void releaseFromStartingCases();
  /// No further case with the signature need be posted.
  void settle(llvm::StringRef signature);
  /// Whether the time is up, or each has ended after its share of the cases.
  bool areDone() const;
  /// The sightings in the inbox. The caller removes each file when done with
  /// it.
  std::vector<Sighting> sightings() const;
  Statistics statistics() const;
  /// `known` gives the names of the bugs at which cases stopped.
  Verdicts verdicts(llvm::ArrayRef<KnownFinding> known) const;
  void addCountsTo(Counts &counts) const;
  /// The driver's edges that any worker has reached, and all its edges.
  std::pair<size_t, size_t> coverage() const;
  /// How many have died early without posting a crash.
  unsigned deaths() const { return deathCount; }

private:
  struct Worker {
    std::string stem;
    Counters *counters;
    uint64_t caseLimit;
    pid_t process = 0;
    uint64_t casesAtStart = 0;
    int idleDeaths = 0;

    bool hasMetLimit() const {
      return !counters->owesStartingCases &&
             counters->statistics.cases >= caseLimit;
    }
  };
  void spawn(Worker &worker);

  WorkerSettings settings;
  std::vector<Worker> workers;
  double startTime = 0;
  std::optional<double> stopTime;
  uint32_t spawns = 0;
  unsigned deathCount = 0;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_CAMPAIGN_WORKERS_H
