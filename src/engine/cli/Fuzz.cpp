#include "src/engine/campaign/Campaign.h"
#include "src/engine/campaign/PassSeeds.h"
#include "src/engine/cli/Command.h"
#include "src/engine/cli/Duration.h"
#include "src/engine/report/Text.h"
#include "src/engine/targets/Executor.h"
#include "src/engine/targets/OwnTool.h"
#include "src/protocol/Channel.h"
#include "src/protocol/Tool.h"
#include "src/records/Folder.h"
#include "src/support/Files.h"
#include "src/support/Quoting.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Threading.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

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
    seedFolders("seeds", command, cl::value_desc("DIR"),
                cl::desc("A further folder of cases to start from; for `pass`, "
                         "of lit tests too"));
static cl::opt<std::string> pipeline(
    "pipeline", command, cl::value_desc("PIPELINE"),
    cl::desc("For the target `pass`: the passes, as for --pass-pipeline"));
static cl::opt<bool>
    emptyCorpus("empty-corpus", command,
                cl::desc("Start without the checked-in seeds"));
static cl::opt<bool> noKnown("no-known", command,
                             cl::desc("Count known findings as new ones"));
static cl::opt<bool> stopOnFinding("stop-on-finding", command,
                                   cl::desc("Stop at the first new finding"));

/// A worker passes over them in silence.
static void warnOfBadSeeds(const Executor &executor, StringRef folder) {
  size_t maxBytes = executor.description.maxBytes;
  for (const std::string &file : expectedToOptional(listCaseFiles(folder))
                                     .value_or(std::vector<std::string>())) {
    Expected<std::string> text = readFile(file, maxBytes + 1);
    Error problem = !text ? text.takeError()
                    : text->size() > maxBytes
                        ? makeError(file + ": a seed may have at most " +
                                    Twine(maxBytes) + " bytes")
                        : readCase(executor.target, *text, file).takeError();
    if (problem)
      errs() << "rollfuzz: skipped: " << toString(std::move(problem)) << '\n';
  }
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
  for (Ending ending : {Ending::Stopped, Ending::Abandoned}) {
    std::vector<VerdictRow> rows = verdictRows(summary.verdicts, ending);
    for (const VerdictRow &row : ArrayRef(rows).take_front(kMostShown))
      outs() << formatv("  {0,6} {1}: {2}\n", row.share, row.verdict,
                        printable(row.cause));
    if (rows.size() > kMostShown)
      outs() << formatv("  {0,6} {1}: {2} more, which `report` lists\n", "",
                        rows.front().verdict, rows.size() - kMostShown);
  }
}

static Expected<ExitStatus> fuzz() {
  constexpr unsigned kMostJobs = 1024;
  const TargetInfo &target = orExit(chooseTarget());
  std::vector<KnownFinding> known = loadKnown();
  if (jobs.getNumOccurrences() && (jobs == 0 || jobs > kMostJobs))
    return usageError("--jobs must be from 1 to " + Twine(kMostJobs));
  if (cases.getNumOccurrences() && cases == 0)
    return usageError("--cases must be at least 1");
  for (const std::string &folder : seedFolders)
    if (!sys::fs::is_directory(folder))
      return makeError("--seeds: no such folder: " + folder);
  if (!chosenTool().empty() && !runsInTool(target))
    return usageError("--tool is for `fuzz " + kPassTarget + "`");
  if (pipeline.getNumOccurrences())
    setenv(kPipelineVariable, pipeline.c_str(), /*replace=*/1);
  orExit(requireFault(&target));
  Executor &executor = orExit(Executor::of(target));
  std::optional<PassSeeds> passSeeds;
  if (target.name == kPassTarget) {
    orExit(passSeeds.emplace().import(executor, seedFolders));
  } else if (pipeline.getNumOccurrences()) {
    return makeError("--pipeline is for another target");
  } else {
    for (const std::string &folder : seedFolders)
      warnOfBadSeeds(executor, folder);
  }
  // The checked-in seeds name other passes.
  if (pipeline.getNumOccurrences() || runsInTool(target))
    emptyCorpus = true;
  // A planted fault's findings must not land among those of the stock driver.
  if (!out.getNumOccurrences()) {
    out = "rollfuzz-out";
    if (&target != &defaultTarget())
      out.getValue() += "-" + target.name;
    if (!plantedFault.empty())
      out.getValue() += "-" + plantedFault;
    if (runsInTool(target))
      out.getValue() += "-" + sys::path::filename(chosenTool()).str();
  }

  CampaignSettings settings{
      &executor, seconds,
      jobs ? jobs : hardware_concurrency().compute_thread_count(),
      seed.getNumOccurrences() ? seed : sys::Process::GetRandomNumber(), out};
  if (!emptyCorpus)
    settings.seedFolders = {joinPath(corpusFolder(), target.name)};
  if (passSeeds)
    settings.seedFolders.push_back(passSeeds->folder());
  else
    append_range(settings.seedFolders, seedFolders);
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
  CampaignResult result = orExit(runCampaign(settings));

  size_t fresh = result.summary.countNew();
  if (result.cases == 0 && fresh == 0 && !result.wasInterrupted)
    return makeError(
        Twine("no case was checked; give the campaign more --time") +
        (!pipeline.empty()    ? ", or a --pipeline that runs a conversion"
         : runsInTool(target) ? ", or --seeds that run a conversion"
                              : ""));
  if (result.summary.statistics.cases == 0 && fresh == 0)
    return makeError("interrupted before any case was checked");
  printClosingLines(result.summary);
  return fresh ? kFinding : kNothingNew;
}
} // namespace fuzz_command
