#include "src/engine/campaign/Campaign.h"
#include "src/engine/campaign/Seeds.h"
#include "src/engine/cli/Command.h"
#include "src/engine/cli/Duration.h"
#include "src/engine/report/Text.h"
#include "src/engine/targets/Executor.h"
#include "src/engine/targets/OwnTool.h"
#include "src/engine/verify/Baseline.h"
#include "src/protocol/Channel.h"
#include "src/protocol/Tool.h"
#include "src/records/Folder.h"
#include "src/support/Files.h"
#include "src/support/Quoting.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Threading.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <csignal>

using namespace llvm;
using namespace rollfuzz;

namespace fuzz_command {
static Expected<ExitStatus> fuzz();
static Command command("fuzz", "Generate cases and check them", fuzz);

static cl::opt<std::string> targetName(cl::Positional, command,
                                       cl::desc("[TARGET]"));
static cl::opt<double, false, DurationParser>
    seconds("time", command, cl::init(60), cl::value_desc("60s"),
            cl::desc("How long to run: 90s, 30m, 2h"));
static cl::opt<uint64_t>
    cases("cases", command, cl::value_desc("N"),
          cl::desc("Stop after this many cases; no time limit without --time"));
static cl::opt<unsigned> jobs("jobs", command, cl::value_desc("N"),
                              cl::desc("Workers (default: one for each core)"));
static cl::opt<unsigned>
    seed("seed", command, cl::value_desc("N"),
         cl::desc("Seed for the workers (default: random)"));
static cl::opt<std::string>
    out("out", command, cl::value_desc("DIR"),
        cl::desc("The campaign's folder, to start or resume (default: "
                 "rollfuzz-out[-TARGET][-FAULT|-TOOL])"));
static cl::list<std::string>
    seedPaths("seeds", command, cl::value_desc("FILE|DIR"),
              cl::desc("Further cases to start from, all of which are run; for "
                       "`pass`, lit tests too"));
static cl::opt<bool>
    allowSkips("allow-skips", command,
               cl::desc("The run may be green though some seeds are unusable"));
static cl::opt<std::string> pipeline(
    "pipeline", command, cl::value_desc("PIPELINE"),
    cl::desc("For the target `pass`: the passes, as for --pass-pipeline"));
static cl::opt<bool> noRollback(
    "no-rollback", command,
    cl::desc("For `pass`: also search for what would break with rollback off"));
static cl::opt<bool>
    failures("failures", command,
             cl::desc("For `pass`: a conversion that fails is a finding"));
static cl::opt<bool> noExecute(
    "no-execute", command,
    cl::desc("For `pass`: do not run functions to compare their results"));
static cl::opt<std::string> reference(
    "reference", command, cl::value_desc("PIPELINE"),
    cl::desc(
        "For `pass`: another lowering, which gives the input its meaning"));
static cl::opt<bool>
    emptyCorpus("empty-corpus", command,
                cl::desc("Start without the checked-in seeds"));
static cl::opt<bool> noKnown("no-known", command,
                             cl::desc("Count known findings as new ones"));
static cl::opt<bool> stopOnFinding("stop-on-finding", command,
                                   cl::desc("Stop at the first new finding"));

static cl::opt<std::string> against(
    "against", command, cl::value_desc("MLIR"),
    cl::desc("Judge the driver by this one: what --mlir takes, or a revision "
             "of the --mlir-source checkout"));
static cl::opt<bool>
    nfc("nfc", command,
        cl::desc("With --against: any change of behaviour is a finding"));

/// Tells the executor and the workers what each case of real passes gets.
static Error passOptionsOn(const TargetInfo &target) {
  for (const cl::Option *option : std::initializer_list<const cl::Option *>{
           &pipeline, &noRollback, &failures, &noExecute, &reference})
    if (option->getNumOccurrences() && target.name != kPassTarget)
      return usageError("--" + option->ArgStr + " is for `fuzz " + kPassTarget +
                        "`");
  if (noExecute && !reference.empty())
    return usageError("--reference and --no-execute do not go together");
  if (noRollback && !kIsModernMlir)
    return makeError(Twine("--no-rollback needs MLIR 22, and this is ") +
                     kMlirRelease);
  std::vector<std::string> flags;
  for (auto [isSet, flag] :
       {std::pair<bool, const char *>(noRollback, "--no-rollback"),
        {failures, "--failures"},
        {!noExecute, "--execute"}})
    if (isSet)
      flags.emplace_back(flag);
  if (!reference.empty())
    flags.push_back("--reference=" + join(split(reference, '\n'), " "));
  setenv(kFlagsVariable, join(flags, "\n").c_str(), /*replace=*/1);
  if (pipeline.getNumOccurrences())
    setenv(kPipelineVariable, pipeline.c_str(), /*replace=*/1);
  return Error::success();
}

/// Findings of one kind of run must not land among those of another.
static std::string defaultFolder(const TargetInfo &target) {
  std::string name = "rollfuzz-out";
  if (&target != &defaultTarget())
    name += "-" + target.name;
  if (!plantedFault.empty())
    name += "-" + plantedFault;
  if (runsInTool(target))
    name += "-" + sys::path::filename(chosenTool()).str();
  return name + (noRollback ? "-no-rollback" : "") +
         (failures ? "-failures" : "");
}

static Expected<const TargetInfo &> chooseTarget() {
  if (const TargetInfo *target =
          targetName.empty() ? &defaultTarget() : findTarget(targetName))
    return *target;
  return usageError(
      "unknown target '" + targetName + "'; there are: " +
      join(map_range(allTargets(),
                     [](const TargetInfo &target) { return target.name; }),
           ", "));
}

static void printClosingLines(const Summary &summary) {
  size_t fresh = summary.countNew();
  const Statistics &statistics = summary.statistics;
  outs() << (fresh ? "\n" : "") << statistics.cases << " cases, "
         << 100 * statistics.casesWithRealUndo /
                std::max<uint64_t>(1, statistics.cases)
         << "% of which undid a real change. Findings: " << fresh << " new, "
         << summary.findings.size() - fresh << " known, in "
         << joinPath(out, kFindingsFolder) << '\n';
  if (!summary.symptoms.empty())
    outs() << "Further symptoms of the new ones: " << summary.symptoms.size()
           << ", in " << joinPath(out, kSymptomsFolder) << '\n';
  outs() << "Verdicts: " << verdictsText(summary.verdicts) << '\n';
  constexpr size_t kMostShown = 3;
  for (Ending ending : kEarlyEndings) {
    std::vector<VerdictRow> rows = verdictRows(summary.verdicts, ending);
    for (const VerdictRow &row : ArrayRef(rows).take_front(kMostShown))
      outs() << formatv("  {0,6} {1}: {2}\n", row.share, row.verdict,
                        printable(row.cause));
    if (rows.size() > kMostShown)
      outs() << formatv("  {0,6} {1}: {2} more, which `report` lists\n", "",
                        rows.front().verdict, rows.size() - kMostShown);
  }
  for (const std::string &line : describeCounts(summary.counts, kMostShown))
    outs() << printable(line) << '\n';
}

/// Why a run with nothing new is not green; empty if it is.
static std::string findShortfall(const CampaignResult &result) {
  const Verdicts &verdicts = result.verdicts;
  if (verdicts.total() == 0)
    return result.wasInterrupted
               ? "interrupted before any case was checked"
               : "no case was checked; give the campaign more --time";
  if (verdicts.checked + verdicts.count(Ending::Stopped) == 0)
    return "no case of this run was checked to its end";
  return result.shortfall;
}

/// Whether the driver is at fault. It compares the cases that the campaign has
/// kept, and generated ones: as many as --cases, or a quarter of those run.
static bool judgeByBaseline(Baseline &baseline,
                            const CampaignSettings &settings,
                            CampaignResult &result) {
  // The campaign has saved its work, so a signal may end the program again.
  for (int number : {SIGINT, SIGTERM})
    signal(number, SIG_DFL);
  constexpr uint64_t kOneIn = 4;
  DriverTrial trial{settings.seedFolders, settings.seed,
                    settings.cases.value_or(result.verdicts.total() / kOneIn)};
  trial.folders.push_back(CampaignFolder(out).corpus());
  Review review = baseline.judge(trial, settings.known, nfc);
  printDifferences(outs(), review, out);
  outs() << review.compared << " cases compared with " << printable(against)
         << ". Kinds of behaviour changed: " << review.changed.size() << ".\n";
  if (review.compared == 0)
    result.shortfall = "no case could be compared on both drivers";
  return review.findsFault();
}

static Expected<ExitStatus> fuzz() {
  constexpr unsigned kMostJobs = 1024;
  const TargetInfo &target = orExit(chooseTarget());
  std::vector<KnownFinding> known = loadKnown();
  if (jobs.getNumOccurrences() && (jobs == 0 || jobs > kMostJobs))
    return usageError("--jobs must be from 1 to " + Twine(kMostJobs));
  if (cases.getNumOccurrences() && cases == 0)
    return usageError("--cases must be at least 1");
  if (!chosenTool().empty() && !runsInTool(target))
    return usageError("--tool is for `fuzz " + kPassTarget + "`");
  if (against.getNumOccurrences() &&
      (against.empty() || &target != &defaultTarget()))
    return usageError("--against takes an MLIR, and is for `fuzz " +
                      defaultTarget().name + "`");
  if (nfc && against.empty())
    return usageError("--nfc needs --against");
  orExit(passOptionsOn(target));
  orExit(requireFault(&target));
  Executor &executor = orExit(Executor::of(target));
  Seeds seeds(executor);
  if (Error error = seeds.import(seedPaths))
    return std::move(error);
  // The checked-in seeds are for other passes.
  if (pipeline.getNumOccurrences() || runsInTool(target))
    emptyCorpus = true;
  if (!out.getNumOccurrences())
    out = defaultFolder(target);

  CampaignSettings settings{
      &executor, seconds,
      jobs ? jobs : hardware_concurrency().compute_thread_count(),
      seed.getNumOccurrences() ? seed : sys::Process::GetRandomNumber(), out};
  if (!emptyCorpus)
    settings.seedFolders = {joinPath(corpusFolder(), target.name)};
  settings.seedFolders.push_back(seeds.folder());
  settings.owesSeeds = !seedPaths.empty();
  settings.firstCases = seeds.others;
  settings.known = std::move(known);
  settings.countsKnown = noKnown;
  settings.stopsOnFinding = stopOnFinding;
  if (cases.getNumOccurrences()) {
    // libFuzzer takes its seconds as an int.
    constexpr double kForever = 2e9;
    settings.cases = cases;
    if (!seconds.getNumOccurrences())
      settings.seconds = kForever;
  }
  std::optional<Baseline> baseline;
  if (!against.empty())
    baseline.emplace(against, out);
  CampaignResult result = orExit(runCampaign(settings));

  bool isRed = result.summary.countNew() > 0;
  if (isRed || result.verdicts.total() > 0)
    printClosingLines(result.summary);
  if (baseline && result.wasInterrupted)
    result.shortfall = "interrupted before the drivers were compared";
  else if (baseline && !(isRed && stopOnFinding))
    isRed |= judgeByBaseline(*baseline, settings, result);
  if (result.shortfall.empty() && !allowSkips)
    result.shortfall = seeds.shortfall;
  if (std::string why = findShortfall(result); !isRed && !why.empty())
    return makeError(why);
  return isRed ? kFinding : kNothingNew;
}
} // namespace fuzz_command
