#include "src/engine/bench/PassSpeed.h"

#include "src/protocol/Channel.h"
#include "src/protocol/Json.h"
#include "src/protocol/Tool.h"
#include "src/support/Files.h"
#include "src/support/ScratchFolder.h"
#include "src/support/Version.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>

using namespace llvm;
using namespace rollfuzz;

/// Each is a case's text without `--execute`, its text with it, and then the
/// tool's arguments.
using SampledCases = std::vector<std::vector<std::string>>;

/// A worker has costs that it pays once, so it needs many cases. A script has
/// none, and gets only one in so many.
static constexpr size_t kCasesForEachScript = 20;

/// Adds the program's CPU time. False if it fails, as many cases rightly do.
static Expected<bool> runTimed(ArrayRef<StringRef> words, double &seconds) {
  constexpr unsigned kMostSeconds = 20;
  ErrorOr<std::string> program = sys::findProgramByName(words[0]);
  if (!program || !sys::fs::can_execute(*program))
    return makeError("bench speed needs " + words[0]);
  double start = cpuOfChildren();
  int status = sys::ExecuteAndWait(*program, words, std::nullopt,
                                   {StringRef(), StringRef(), StringRef()},
                                   kMostSeconds);
  seconds += cpuOfChildren() - start;
  return status == 0;
}

/// The runner gets an empty function, and only if the passes succeed. So this
/// is the least that a script can cost: a real one must lower and run both
/// sides.
static Error measureScripts(const SpeedSettings &settings,
                            const SampledCases &sample, PassSpeed &speed) {
  ScratchFolder folder;
  std::string file = folder.path("case.mlir"), empty = folder.path("main.mlir");
  if (Error error = writeFile(empty, "llvm.func @main() { llvm.return }"))
    return error;
  // A crash would otherwise cost a symbolizer's time.
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*replace=*/1);
  double ofRunner = 0;
  for (size_t at = 0; at < sample.size(); at += kCasesForEachScript) {
    ArrayRef<std::string> each = sample[at];
    if (Error error = writeFile(file, each[0]))
      return error;
    SmallVector<StringRef> words{settings.mlirOpt};
    if (runsInTool(settings.executor->target))
      words.append({"--no-checks", "--"});
    words.append({"--mlir-disable-threading", file});
    append_range(words, each.drop_front(2));
    Expected<bool> isRun = runTimed(words, speed.processes.cpuSeconds);
    if (isRun && *isRun)
      isRun = runTimed({ROLLFUZZ_LLVM_TOOLS "mlir-runner",
                        "--entry-point-result=void", empty},
                       ofRunner);
    if (!isRun)
      return isRun.takeError();
    ++speed.processes.cases;
  }
  speed.processesWithRunner = speed.processes;
  speed.processesWithRunner.cpuSeconds += ofRunner;
  return Error::success();
}

/// A helper does most of the work, and outlives its parent by a moment. Its
/// time counts only once it has been waited for.
static double cpuWithHelpers() {
  std::this_thread::sleep_for(std::chrono::seconds(1));
  while (waitpid(-1, nullptr, WNOHANG) > 0) {
  }
  return cpuOfChildren();
}

static Expected<Pace> measureWorker(const SpeedSettings &settings,
                                    const SampledCases &sample, bool executes) {
  Request request{Verb::Time, CheckOptions::asWorker(settings.known), "",
                  /*seconds=*/1e-9};
  for (const std::vector<std::string> &each : sample)
    request.words.push_back(each[executes]);
  double start = cpuWithHelpers();
  // An executor of its own, so that ASan is set up there as it is in a worker.
  setenv("ASAN_OPTIONS", "malloc_context_size=0", /*replace=*/1);
  if (Error error =
          Executor(settings.executor->target, settings.executor->program)
              .ask(request)
              .takeError())
    return std::move(error);
  return Pace{static_cast<double>(request.words.size()),
              cpuWithHelpers() - start};
}

Expected<PassSpeed> rollfuzz::measurePassSpeed(const SpeedSettings &settings) {
  constexpr double kCasesEachSecond = 100;
  Request request = Request::toServe("sample");
  request.words.push_back(std::to_string(
      1 + static_cast<int>(kCasesEachSecond * settings.seconds)));
  Expected<Reply> reply =
      Executor(settings.executor->target, settings.executor->program)
          .ask(request);
  if (!reply)
    return reply.takeError();
  SampledCases sample;
  decodeLine(reply->text, sample);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  PassSpeed speed;
  if (Error error =
          measureWorker(settings, sample, false).moveInto(speed.checked))
    return std::move(error);
  if (Error error =
          measureWorker(settings, sample, true).moveInto(speed.executed))
    return std::move(error);
  setenv(kFlagsVariable, "--execute", /*replace=*/1);
  double start = cpuWithHelpers();
  if (Error error = measureFuzzer(settings, 1).moveInto(speed.fuzzer))
    return std::move(error);
  speed.fuzzer.cpuSeconds = cpuWithHelpers() - start;
  if (Error error = measureScripts(settings, sample, speed))
    return std::move(error);
  return speed;
}

void rollfuzz::printPassSpeedTable(const PassSpeed &speed, raw_ostream &out) {
  out << "| | cases a CPU second | ms a case |\n|---|---|---|\n";
  for (auto [name, pace] :
       {std::pair("(a) the tool with no checks, a process for each case",
                  speed.processes),
        {"(b) the same, and then mlir-runner on an empty function",
         speed.processesWithRunner},
        {"(c) the same cases with a worker's checks", speed.checked},
        {"(d) the same, and with their results compared", speed.executed},
        {"(e) the fuzzer, as (d) but on its own mutants", speed.fuzzer}})
    out << formatv("| {0} | {1:F1} | {2:F2} |\n", name, pace.rate(),
                   1000 / pace.rate());
  out << formatv("\n(c) is {0:F1} times as fast as (a); the goal is 10\n"
                 "(d) is {1:F1} times as fast as (b); the goal is 5\n",
                 speed.checked.rate() / speed.processes.rate(),
                 speed.executed.rate() / speed.processesWithRunner.rate());
}

std::string rollfuzz::passSpeedAsJson(const PassSpeed &speed) {
  auto figuresOf = [](const Pace &pace) {
    return json::Object{{"cases", pace.cases},
                        {"cpu_seconds", pace.cpuSeconds},
                        {"cases_per_second", pace.rate()}};
  };
  return formatv(
      "{0}\n",
      json::Value(json::Object{
          {"mlir_opt", figuresOf(speed.processes)},
          {"mlir_opt_and_runner", figuresOf(speed.processesWithRunner)},
          {"checked", figuresOf(speed.checked)},
          {"executed", figuresOf(speed.executed)},
          {"fuzzer", figuresOf(speed.fuzzer)},
          {"speed_over_mlir_opt",
           speed.checked.rate() / speed.processes.rate()},
          {"speed_over_runner",
           speed.executed.rate() / speed.processesWithRunner.rate()}}));
}
