#include "src/engine/bench/FaultSurvey.h"
#include "src/engine/bench/PassSpeed.h"
#include "src/engine/bench/Speed.h"
#include "src/engine/campaign/Campaign.h"
#include "src/engine/campaign/Seeds.h"
#include "src/engine/cli/Command.h"
#include "src/engine/cli/Duration.h"
#include "src/engine/targets/Executor.h"
#include "src/engine/targets/OwnTool.h"
#include "src/protocol/Tool.h"
#include "src/support/Output.h"
#include "src/support/Version.h"

#include "llvm/Support/FileSystem.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace rollfuzz;

namespace bench_command {
static Expected<ExitStatus> bench();
static Command command("bench", "Measure rollfuzz: faults, list, misuse, speed",
                       bench);

static cl::opt<std::string> subject(cl::Positional, cl::Required, command,
                                    cl::desc("faults|list|misuse|speed"));
static cl::opt<std::string> targetName(cl::Positional, command,
                                       cl::desc("[pass]"));
static cl::list<std::string>
    seedFolders("seeds", command, cl::value_desc("DIR"),
                cl::desc("For speed pass: lit tests, in place of the corpus"));
static cl::opt<double, false, DurationParser> seconds(
    "time", command, cl::init(60), cl::value_desc("60s"),
    cl::desc("After how long a trial is a miss; for speed, the time in all"));
static cl::opt<unsigned>
    trials("trials", command, cl::init(3), cl::value_desc("N"),
           cl::desc("For faults: trials of each, seeded 1 to N (default: 3; "
                    "with --all, 1, and 0 only replays)"));
static cl::opt<std::string>
    only("only", command, cl::init("."), cl::value_desc("REGEX"),
         cl::desc("For faults and list: just the names that match"));
static cl::list<std::string>
    checks("checks", command, cl::CommaSeparated,
           cl::value_desc("all,allocator,no-quarantine,asan"),
           cl::desc("For faults: the checks to compare (default: all four)"));
static cl::opt<bool>
    trySurvivors("try-survivors", command,
                 cl::desc("Also fuzz the faults that are listed as survivors"));
static cl::opt<bool> allFaults(
    "all", command,
    cl::desc("For faults and list: those in every function of the driver"));
static cl::opt<std::string> outFolder(
    "out", command, cl::value_desc("DIR"),
    cl::desc(
        "Save faults.json and the case that found each fault, or speed.json"));

static std::string showTime(std::optional<double> time) {
  return time ? formatv("{0:F1}", *time).str() : "miss";
}

static void saveTally(json::Object tally) {
  if (!outFolder.empty())
    orExit(writeOutput(joinPath(outFolder, "faults.json"),
                       formatv("{0}\n", json::Value(std::move(tally))).str()));
}

namespace {
/// One column of the table.
struct Column {
  const Contender *contender;
  std::vector<std::optional<double>> medians;
  /// Faults that some trial missed.
  size_t missed = 0;
};
} // namespace

/// Runs one cell's trials on the planted fault, and prints it.
static void fillCell(const TrialSettings &settings, Column &column,
                     std::string &signature) {
  std::vector<std::optional<double>> times;
  for (unsigned seed = 1; seed <= trials; ++seed) {
    std::optional<Sighting> found =
        orExit(runTrial(settings, *column.contender, seed));
    times.push_back(found ? std::optional(found->seconds) : std::nullopt);
    if (!found || !signature.empty())
      continue;
    signature = found->signature;
    if (!outFolder.empty())
      orExit(writeOutput(joinPath(outFolder, plantedFault + ".mlir"),
                         found->text));
  }
  size_t misses = count(times, std::nullopt);
  column.missed += misses > 0;
  column.medians.push_back(medianTime(times));
  outs() << ' ' << showTime(column.medians.back());
  if (misses > 0 && column.medians.back())
    outs() << " (" << misses << " missed)";
  outs() << " |";
}

static Expected<std::vector<Column>> chooseColumns() {
  std::vector<Column> columns;
  for (const Contender &contender : kContenders)
    if (checks.empty() || is_contained(checks, contender.name))
      columns.push_back({&contender});
  if (columns.size() < checks.size())
    return usageError("--checks takes all, allocator, no-quarantine and asan");
  return columns;
}

static void benchFaults(const Executor &executor,
                        ArrayRef<FaultDescription> faults) {
  std::vector<Column> columns = orExit(chooseColumns());
  TrialSettings settings{
      &executor, seconds,
      signaturesOf(confirmKnown(executor.target, loadKnown()))};

  outs() << "Median seconds to find each fault:\n\n| fault |";
  for (const Column &column : columns)
    outs() << ' ' << column.contender->name << " |";
  outs() << " first finding |\n|---|";
  for (size_t count = 0; count <= columns.size(); ++count)
    outs() << "---|";
  for (const FaultDescription &fault : faults) {
    plantedFault = fault.name;
    outs() << "\n| `" << fault.name << "` |";
    std::string reason = fault.whyHarmless + fault.whyUnseen;
    std::string signature;
    for (Column &column : columns) {
      if (!reason.empty() && !trySurvivors)
        outs() << " survivor |";
      else
        fillCell(settings, column, signature);
    }
    outs() << ' ' << (signature.empty() ? reason : signature) << " |";
    outs().flush();
  }
  outs() << "\n\n";
  for (const Column &column : columns)
    if (!column.medians.empty())
      outs() << column.contender->name << ": every trial found "
             << column.medians.size() - column.missed << " of "
             << column.medians.size() << " faults; median "
             << showTime(medianTime(column.medians)) << '\n';
  if (const Column &first = columns.front(); !first.medians.empty())
    saveTally(json::Object{{"faults", first.medians.size()},
                           {"found", first.medians.size() - first.missed},
                           {"median_seconds", medianTime(first.medians)}});
}

static void surveyAllFaults(Executor &executor,
                            ArrayRef<FaultDescription> faults) {
  SurveySettings settings{
      {&executor, seconds,
       signaturesOf(confirmKnown(executor.target, loadKnown()))},
      joinPath(corpusFolder(), executor.target.name),
      trials.getNumOccurrences() ? trials.getValue() : 1,
      trySurvivors,
      outFolder};
  auto results = orExit(surveyFaults(executor, faults, settings));
  printSurvey(results, outs());
  saveTally(
      json::Object{{"faults", results.size()},
                   {"found", count_if(results, [](const SurveyedFault &each) {
                      return each.result <= FaultResult::Fuzzed;
                    })}});
}

/// A build of only the libraries has no mlir-opt, so the compiler's may serve.
static Expected<std::string> findMlirOpt() {
  const char *prefix = getenv("ROLLFUZZ_MLIR_PREFIX");
  if (!prefix)
    return "mlir-opt";
  std::string own = joinPath(prefix, "bin/mlir-opt"),
              other = ROLLFUZZ_LLVM_TOOLS "mlir-opt";
  if (sys::fs::can_execute(own))
    return own;
  if (!sys::fs::can_execute(other))
    return makeError("bench speed needs " + own +
                     "; build the CMake target mlir-opt in that prefix");
  errs() << "rollfuzz: this MLIR has no mlir-opt, so (a) is of " << other
         << '\n';
  return other;
}

static void benchSpeed(const Executor &executor) {
  Speed speed = orExit(measureSpeed(
      {&executor, joinPath(corpusFolder(), executor.target.name),
       orExit(findMlirOpt()), seconds, signaturesOf(loadKnown())}));
  printSpeedTable(speed, outs());
  outs() << '\n' << speedAsJson(speed);
  if (!outFolder.empty())
    orExit(writeOutput(joinPath(outFolder, "speed.json"), speedAsJson(speed)));
}

static void benchPassSpeed() {
  Executor &executor = orExit(Executor::of(*findTarget(kPassTarget)));
  Seeds seeds(executor);
  orExit(seeds.import(seedFolders));
  PassSpeed speed = orExit(measurePassSpeed(
      {&executor,
       seedFolders.empty() ? joinPath(corpusFolder(), kPassTarget)
                           : seeds.folder(),
       chosenTool().empty() ? orExit(findMlirOpt()) : chosenTool(), seconds,
       signaturesOf(loadKnown())}));
  printPassSpeedTable(speed, outs());
  outs() << '\n' << passSpeedAsJson(speed);
  if (!outFolder.empty())
    orExit(
        writeOutput(joinPath(outFolder, "speed.json"), passSpeedAsJson(speed)));
}

static Expected<std::vector<FaultDescription>>
chooseFaults(const Executor &executor) {
  Regex wanted(only);
  if (std::string problem; !wanted.isValid(problem))
    return makeError("--only '" + only + "': " + problem);
  std::vector<FaultDescription> faults = executor.description.faults;
  erase_if(faults, [&](const FaultDescription &fault) {
    return !wanted.match(fault.name) || !(fault.isCore || allFaults);
  });
  if (faults.empty())
    return makeError("no fault matches --only '" + only +
                     (allFaults ? "'; `rollfuzz bench list --all` names them"
                                : "'; `rollfuzz bench list` names them, and "
                                  "--all adds those outside the undo code"));
  return faults;
}

static std::string describeSurvival(const FaultDescription &fault) {
  if (!fault.whyUnseen.empty())
    return " [blind spot: " + fault.whyUnseen + "]";
  return fault.whyHarmless.empty() ? ""
                                   : " [harmless: " + fault.whyHarmless + "]";
}

static Expected<ExitStatus> bench() {
  bool needsFaults = subject == "faults" || subject == "list";
  if (!needsFaults && subject != "misuse" && subject != "speed")
    return usageError("bench takes faults, list, misuse or speed, not '" +
                      subject + "'");
  if (chosenBuild() == Build::Fixed)
    return usageError("bench does not take --fixed");
  if (allFaults && (!needsFaults || !checks.empty()))
    return usageError("--all is for faults and list, without --checks");
  if (trials == 0 && !allFaults)
    return usageError("--trials must be at least 1");
  if (!targetName.empty() || !seedFolders.empty() || !chosenTool().empty()) {
    if (subject != "speed" ||
        (!targetName.empty() && targetName != kPassTarget))
      return usageError("a target, --seeds and --tool are for `bench speed " +
                        kPassTarget + "`");
    benchPassSpeed();
    return kNothingNew;
  }
  orExit(requireFault(&defaultTarget()));
  if (subject == "faults" && !plantedFault.empty())
    errs() << "rollfuzz: --only chooses the faults, whatever --plant says\n";
  Executor &executor = orExit(Executor::of(
      defaultTarget(), needsFaults ? Build::Planted : Build::Stock));
  if (subject == "speed")
    benchSpeed(executor);
  else if (subject == "misuse")
    outs() << orExit(executor.ask(Request::toServe("misuse"))).text;
  else if (subject == "faults" && allFaults)
    surveyAllFaults(executor, orExit(chooseFaults(executor)));
  else if (subject == "faults")
    benchFaults(executor, orExit(chooseFaults(executor)));
  else
    for (const FaultDescription &fault : orExit(chooseFaults(executor)))
      outs() << fault.name << ": " << fault.change
             << (allFaults ? describeSurvival(fault) : "") << '\n';
  return kNothingNew;
}
} // namespace bench_command
