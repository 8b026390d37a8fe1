#include "src/engine/campaign/Workers.h"

#include "src/engine/targets/Executor.h"
#include "src/protocol/Tool.h"
#include "src/support/ChildProcess.h"
#include "src/support/ExitStatus.h"
#include "src/support/Files.h"
#include "src/support/Programs.h"
#include "src/support/Random.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

#include <chrono>
#include <cmath>
#include <csignal>
#include <fcntl.h>

#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

/// The clock that files' times are on.
static double now() {
  return std::chrono::duration<double>(
             std::chrono::system_clock::now().time_since_epoch())
      .count();
}

Workers::~Workers() {
  stop();
  for (Worker &worker : workers)
    unmapCounters(*worker.counters);
}

double Workers::seconds() const {
  double spent = stopTime.value_or(now()) - startTime;
  return settings.owesStartingCases ? spent : std::min(spent, settings.seconds);
}

void Workers::releaseFromStartingCases() {
  settings.seconds = std::max(settings.seconds, seconds());
  settings.owesStartingCases = false;
  for (Worker &worker : workers)
    worker.counters->owesStartingCases = false;
}

void Workers::settle(StringRef signature) {
  uint64_t hash = xxh3_64bits(signature);
  for (Worker &worker : workers) {
    auto &hashes = worker.counters->settledSignatures;
    uint64_t &count = worker.counters->settledCount;
    if (count < hashes.size() && !is_contained(hashes, hash))
      hashes[count++] = hash;
  }
}

Error Workers::start() {
  for (const std::string &folder :
       {settings.workFolder, settings.inbox, settings.corpusFolders[0],
        settings.corpusFolders[1]})
    if (Error error = makeFolder(folder))
      return error;
  startTime = now();
  for (unsigned index = 0; index < settings.jobs; ++index) {
    std::string stem = joinPath(settings.workFolder, "worker-" + Twine(index));
    Expected<Counters &> counters = mapCounters(stem + ".counters");
    if (!counters)
      return counters.takeError();
    *counters = {};
    counters->owesStartingCases = settings.owesStartingCases;
    counters->postsEachCase = settings.postsEachCase;
    uint64_t share = UINT64_MAX;
    if (const std::optional<uint64_t> &cases = settings.cases)
      share = *cases / settings.jobs + (index < *cases % settings.jobs);
    spawn(workers.emplace_back(Worker{stem, &*counters, share}));
  }
  return Error::success();
}

void Workers::spawn(Worker &worker) {
  // To libFuzzer, a seed of 0 means a random one.
  uint32_t seed = Random(settings.seed + (uint64_t{spawns++} << 32)).next() | 1;
  std::vector<std::string> arguments{
      settings.executor->program,
      "-seed=" + utostr(seed),
      "-max_total_time=" +
          utostr(std::max(1.0, ceil(settings.seconds - seconds()))),
      "-artifact_prefix=" + worker.stem + ".",
      "-print_funcs=0",
      "-handle_int=0",
      "-verbosity=0"};
  if (runsInTool(settings.executor->target))
    arguments.insert(arguments.begin() + 1, kFuzzerFlag.str());
  append_range(arguments, kFuzzerLimits);
  // A lone worker has nobody's cases to pick up, and the timer for that would
  // make its runs differ.
  if (settings.jobs == 1)
    arguments.emplace_back("-reload=0");
  for (const std::string &folder : settings.corpusFolders)
    arguments.push_back(folder[0] == '-' ? "./" + folder : folder);

  worker.casesAtStart = worker.counters->statistics.cases;
  if ((worker.process = forkTied()) != 0)
    return;
  // A Ctrl-C is for the campaign, which then stops its workers.
  signal(SIGINT, SIG_IGN);
  int log =
      open((worker.stem + ".log").c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644);
  if (log < 0)
    _exit(kCannotWrite);
  dup2(log, STDOUT_FILENO);
  dup2(log, STDERR_FILENO);
  setenv(kPlantVariable,
         chosenBuild() == Build::Planted ? plantedFault.c_str() : "", 1);
  setenv(kKnownVariable, join(settings.known.keys(), " ").c_str(), 1);
  setenv(kChecksVariable, utostr(static_cast<int>(settings.checks)).c_str(), 1);
  setenv(kCountersVariable, (worker.stem + ".counters").c_str(), 1);
  setenv(kCaseLimitVariable, utostr(worker.caseLimit).c_str(), 1);
  setenv(kInboxVariable, settings.inbox.c_str(), 1);
  // A worker's stack traces are never shown, and recording them is slow.
  const char *asanOptions = getenv("ASAN_OPTIONS");
  setenv(
      "ASAN_OPTIONS",
      ("malloc_context_size=0:" + std::string(asanOptions ? asanOptions : ""))
          .c_str(),
      1);
  errs() << toString(becomeProgram(arguments)) << '\n';
  _exit(kTrouble);
}

bool Workers::areDone() const {
  return isTimeUp() || all_of(workers, [](const Worker &worker) {
           return worker.process == 0 && worker.hasMetLimit();
         });
}

Error Workers::keepAlive(function_ref<Error()> beforeReplacing) {
  constexpr int kMostIdleDeaths = 3;
  for (Worker &worker : workers) {
    int status = 0;
    bool isRunning =
        worker.process > 0 && waitpid(worker.process, &status, WNOHANG) == 0;
    // libFuzzer heeds its own time limit only once it has run all its cases.
    if (oweStartingCases() &&
        (!worker.counters->owesStartingCases || (!isRunning && status == 0)))
      releaseFromStartingCases();
    if (isRunning)
      continue;
    worker.process = 0;
    if (WIFEXITED(status) && WEXITSTATUS(status) == kCannotWrite)
      return makeError("a worker cannot write to " + settings.inbox + " or " +
                       settings.workFolder + "; is the disk full?");
    if (isTimeUp() || worker.hasMetLimit())
      continue;
    // A worker that posted a crash has shown that it works.
    bool postedCrash = WIFEXITED(status) && WEXITSTATUS(status) == kPostedCrash;
    bool idle = !postedCrash &&
                worker.counters->statistics.cases == worker.casesAtStart;
    deathCount += !postedCrash && status != 0;
    worker.idleDeaths = idle ? worker.idleDeaths + 1 : 0;
    if (worker.idleDeaths == kMostIdleDeaths ||
        (WIFEXITED(status) && WEXITSTATUS(status) == kTrouble)) {
      std::string log =
          expectedToOptional(readFile(worker.stem + ".log")).value_or("");
      return makeError("a worker cannot run; " + worker.stem + ".log ends:\n" +
                       StringRef(log).take_back(1000));
    }
    if (Error error = beforeReplacing ? beforeReplacing() : Error::success())
      return error;
    spawn(worker);
  }
  return Error::success();
}

void Workers::restart() {
  for (Worker &worker : workers) {
    killAndWait(worker.process);
    spawn(worker);
  }
}

void Workers::stop() {
  stopTime = stopTime.value_or(now());
  for (Worker &worker : workers)
    killAndWait(std::exchange(worker.process, 0));
}

std::vector<Sighting> Workers::sightings() const {
  std::vector<Sighting> found = readSightings(settings.inbox);
  for (Sighting &sighting : found)
    sighting.seconds = std::max(0.0, sighting.seconds - startTime);
  return found;
}

Statistics Workers::statistics() const {
  Statistics sum;
  for (const Worker &worker : workers)
    sum += worker.counters->statistics;
  return sum;
}

Verdicts Workers::verdicts(ArrayRef<KnownFinding> known) const {
  Verdicts sum;
  for (const Worker &worker : workers)
    for (const EndingCount &row : worker.counters->endings)
      if (uint64_t count = row.count)
        sum.add(row.ending, nameOfKnown(known, row.cause.data()), count);
  return sum;
}

void Workers::addCountsTo(Counts &counts) const {
  for (const Worker &worker : workers)
    for (const CountRow &row : worker.counters->counts)
      if (uint64_t times = row.times) {
        auto [topic, name] = StringRef(row.key.data()).split('\t');
        counts[topic.str()][name.str()] += times;
      }
}

std::pair<size_t, size_t> Workers::coverage() const {
  size_t reached = 0, count = 0;
  for (const Worker &worker : workers)
    count = std::max<size_t>(count, worker.counters->edgeCount);
  for (size_t edge = 0; edge < count; ++edge)
    reached += any_of(workers, [&](const Worker &worker) {
      return worker.counters->reachedEdges[edge];
    });
  return {reached, count};
}
