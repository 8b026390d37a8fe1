#include "src/engine/bench/Speed.h"

#include "src/engine/campaign/Workers.h"
#include "src/engine/targets/Executor.h"
#include "src/support/Programs.h"
#include "src/support/ScratchFolder.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

#include <sys/resource.h>
#include <thread>

using namespace llvm;
using namespace rollfuzz;

/// The shares of the time: for mlir-opt, for each way through the same cases in
/// one process, and for each campaign.
static constexpr double kProcessShare = 0.3, kShortShare = 0.1,
                        kLongShare = 0.25;

double rollfuzz::cpuOfChildren() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  double seconds = 0;
  for (timeval time : {usage.ru_utime, usage.ru_stime})
    seconds += static_cast<double>(time.tv_sec) +
               static_cast<double>(time.tv_usec) / 1e6;
  return seconds;
}

static Pace paceOf(const Statistics &sums, double seconds) {
  return {static_cast<double>(sums.cases), seconds,
          static_cast<double>(sums.payloadOps),
          static_cast<double>(sums.patterns),
          static_cast<double>(sums.undoneSteps())};
}

/// The cases that this MLIR can run.
static Expected<std::vector<LoadedCase>> loadCases(StringRef folder) {
  Expected<std::vector<std::string>> files = listCaseFiles(folder);
  if (!files)
    return files.takeError();
  std::vector<LoadedCase> cases;
  for (const std::string &file : *files) {
    Expected<LoadedCase> input = loadCase(file);
    if (!input)
      return input.takeError();
    if (input->missingApi.empty())
      cases.push_back(std::move(*input));
  }
  if (cases.empty())
    return makeError("there is no case to measure in " + folder);
  return cases;
}

/// mlir-opt has no pattern for these ops, so this is the least that a process
/// for each case can cost: it parses, runs the driver, verifies and prints.
/// `cases` is left with those that it ran.
static Expected<Pace> measureProcesses(const SpeedSettings &settings,
                                       std::vector<LoadedCase> &cases) {
  const std::vector<LoadedCase> offered = std::exchange(cases, {});
  ScratchFolder folder;
  std::string file = folder.path("payload.mlir");
  Pace pace;
  double start = cpuOfChildren();
  for (const LoadedCase &input : offered) {
    // With no checks, nothing would stop a case before a known crash.
    if (input.check(CheckOptions::asWorker(settings.known)).ending ==
        Ending::Stopped)
      continue;
    Expected<Reply> payload = input.ask(Request::toServe("payload"));
    if (Error error =
            payload ? writeFile(file, payload->text) : payload.takeError())
      return std::move(error);
    // Unregistered ops are verified by other rules, so a few are refused.
    if (Error error = runTool({settings.mlirOpt, "--allow-unregistered-dialect",
                               "--mlir-disable-threading",
                               "--convert-func-to-llvm", file},
                              folder.path(""), folder.path("log"))) {
      if (pace.cases == 0 && &input == &offered.back())
        return std::move(error);
      consumeError(std::move(error));
      start = cpuOfChildren() - pace.cpuSeconds;
      continue;
    }
    cases.push_back(input);
    ++pace.cases;
    pace.ops += static_cast<double>(
        input.check(CheckOptions::asWorker(settings.known, Checks::None))
            .statistics.payloadOps);
    pace.cpuSeconds = cpuOfChildren() - start;
    if (pace.cpuSeconds >= kProcessShare * settings.seconds)
      break;
  }
  return pace;
}

static Expected<Pace> measureInProcess(const SpeedSettings &settings,
                                       ArrayRef<LoadedCase> cases,
                                       Checks checks) {
  Request request{Verb::Time, CheckOptions::asWorker(settings.known, checks),
                  "", kShortShare * settings.seconds};
  for (const LoadedCase &input : cases)
    request.words.push_back(input.text);
  // An executor of its own, so that ASan is set up there as it is in a worker.
  setenv("ASAN_OPTIONS", "malloc_context_size=0", /*replace=*/1);
  Expected<Reply> reply =
      Executor(settings.executor->target, settings.executor->program)
          .ask(request);
  if (!reply)
    return reply.takeError();
  return paceOf(reply->verdict.statistics, reply->cpuSeconds);
}

Expected<Pace> rollfuzz::measureFuzzer(const SpeedSettings &settings,
                                       unsigned jobs) {
  ScratchFolder folder;
  WorkerSettings plan{settings.executor, jobs,
                      /*seed=*/1,        kLongShare * settings.seconds,
                      Checks::All,       settings.known};
  plan.use(CampaignFolder(folder.path("")));
  plan.corpusFolders.push_back(settings.corpus);
  double start = cpuOfChildren();
  Workers workers(plan);
  if (Error error = workers.start())
    return std::move(error);
  while (!workers.isTimeUp()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    if (Error error = workers.keepAlive())
      return std::move(error);
  }
  workers.stop();
  if (workers.statistics().cases == 0)
    return makeError("the time is too short for a worker to check a case");
  return paceOf(workers.statistics(), cpuOfChildren() - start);
}

Expected<Speed> rollfuzz::measureSpeed(const SpeedSettings &settings) {
  Expected<std::vector<LoadedCase>> cases = loadCases(settings.corpus);
  if (!cases)
    return cases.takeError();
  Speed speed;
  Pace two;
  if (Error error =
          measureProcesses(settings, *cases).moveInto(speed.processes))
    return std::move(error);
  if (Error error = measureInProcess(settings, *cases, Checks::None)
                        .moveInto(speed.limit))
    return std::move(error);
  if (Error error = measureInProcess(settings, *cases, Checks::All)
                        .moveInto(speed.checked))
    return std::move(error);
  if (Error error = measureFuzzer(settings, 1).moveInto(speed.fuzzer))
    return std::move(error);
  if (Error error = measureFuzzer(settings, 2).moveInto(two))
    return std::move(error);
  speed.casesOfTwo = two.cases;
  return speed;
}

namespace {
struct Ratios {
  explicit Ratios(const Speed &speed)
      : overProcesses(speed.checked.rate() / speed.processes.rate()),
        costOverLimit(speed.limit.rate() / speed.checked.rate()),
        undosOverLimit(speed.fuzzer.undoRate() / speed.limit.undoRate()),
        twoOverOne(speed.casesOfTwo / speed.fuzzer.cases) {}
  double overProcesses, costOverLimit, undosOverLimit, twoOverOne;
};
} // namespace

void rollfuzz::printSpeedTable(const Speed &speed, raw_ostream &out) {
  auto row = [&](StringRef name, const Pace &pace) {
    out << formatv("| {0} | {1:F1} | {2:F2} | {3:F1} | {4:F1} | {5:F1} |\n",
                   name, pace.rate(), 1000 / pace.rate(), pace.ops / pace.cases,
                   pace.patterns / pace.cases, pace.undos / pace.cases);
  };
  out << "| | cases a CPU second | ms a case | ops | patterns | undos |\n"
         "|---|---|---|---|---|---|\n";
  row("(a) mlir-opt, a process for each payload", speed.processes);
  row("(b) the same cases in process, under ASan, no checks", speed.limit);
  row("(c) the same cases in process, with a worker's checks", speed.checked);
  row("(d) the fuzzer, on its own mutants", speed.fuzzer);
  Ratios ratios(speed);
  out << formatv("\n(c) is {0:F1} times as fast as (a)\n"
                 "(c) costs {1:F2} times (b)\n"
                 "(d) checks {2:F2} times as many undos a second as (b) makes\n"
                 "two workers check {3:F2} times as many cases as one\n",
                 ratios.overProcesses, ratios.costOverLimit,
                 ratios.undosOverLimit, ratios.twoOverOne);
}

static json::Value asJson(const Pace &pace) {
  return json::Object{{"cases", pace.cases},
                      {"cpu_seconds", pace.cpuSeconds},
                      {"cases_per_second", pace.rate()},
                      {"mean_ops", pace.ops / pace.cases},
                      {"mean_patterns", pace.patterns / pace.cases},
                      {"mean_undos", pace.undos / pace.cases}};
}

std::string rollfuzz::speedAsJson(const Speed &speed) {
  Ratios ratios(speed);
  return formatv("{0}\n", json::Value(json::Object{
                              {"mlir_opt", asJson(speed.processes)},
                              {"limit", asJson(speed.limit)},
                              {"checked", asJson(speed.checked)},
                              {"fuzzer", asJson(speed.fuzzer)},
                              {"speed_over_mlir_opt", ratios.overProcesses},
                              {"cost_over_limit", ratios.costOverLimit},
                              {"undos_over_limit", ratios.undosOverLimit},
                              {"two_workers_over_one", ratios.twoOverOne}}));
}
