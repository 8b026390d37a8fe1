#include "src/campaign/Campaign.h"
#include "src/campaign/Folder.h"
#include "src/cli/Command.h"
#include "src/cli/Duration.h"
#include "src/passes/Opt.h"
#include "src/probe/Fault.h"
#include "src/support/Files.h"
#include "src/target/Targets.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Threading.h"

using namespace llvm;
using namespace rollfuzz;

static Expected<ExitStatus> fuzz();
static Command command("fuzz", "Generate cases and check them", fuzz);

static cl::opt<std::string> targetName(cl::Positional, cl::sub(command),
                                       cl::cat(optionCategory()),
                                       cl::desc("[TARGET]"),
                                       cl::init("conversion"));
static cl::opt<double, false, DurationParser>
    seconds("time", cl::sub(command), cl::cat(optionCategory()), cl::init(60),
            cl::value_desc("60s"), cl::desc("How long to run: 90s, 30m, 2h"));
static cl::opt<unsigned> jobs("jobs", cl::sub(command),
                              cl::cat(optionCategory()), cl::value_desc("N"),
                              cl::desc("Workers (default: one for each core)"));
static cl::opt<unsigned>
    seed("seed", cl::sub(command), cl::cat(optionCategory()),
         cl::value_desc("N"),
         cl::desc("Seed for the workers (default: random)"));
static cl::opt<std::string>
    out("out", cl::sub(command), cl::cat(optionCategory()),
        cl::value_desc("DIR"),
        cl::desc("The campaign's folder, to start or resume (default: "
                 "rollfuzz-out[-TARGET][-FAULT])"));
static cl::list<std::string>
    seedFolders("seeds", cl::sub(command), cl::cat(optionCategory()),
                cl::value_desc("DIR"),
                cl::desc("A further folder of cases to start from"));
static cl::opt<std::string> pipeline(
    "pipeline", cl::sub(command), cl::cat(optionCategory()),
    cl::value_desc("PIPELINE"),
    cl::desc("For the target `pass`: the passes, as for --pass-pipeline"));
static cl::opt<bool>
    emptyCorpus("empty-corpus", cl::sub(command), cl::cat(optionCategory()),
                cl::desc("Start without the checked-in seeds"));
static cl::opt<bool> noKnown("no-known", cl::sub(command),
                             cl::cat(optionCategory()),
                             cl::desc("Count known findings as new ones"));
static cl::opt<bool> stopOnFinding("stop-on-finding", cl::sub(command),
                                   cl::cat(optionCategory()),
                                   cl::desc("Stop at the first new finding"));

/// A worker passes over them in silence.
static void warnOfBadSeeds(const Target &target, StringRef folder) {
  for (const std::string &file : expectedToOptional(listCaseFiles(folder))
                                     .value_or(std::vector<std::string>())) {
    Expected<std::string> text = readFile(file, target.maxBytes + 1);
    Error problem = !text ? text.takeError()
                    : text->size() > target.maxBytes
                        ? makeError(file + ": a seed may have at most " +
                                    Twine(target.maxBytes) + " bytes")
                        : target.read(*text, file).takeError();
    if (problem)
      errs() << "rollfuzz: skipped: " << toString(std::move(problem)) << '\n';
  }
}

static Expected<ExitStatus> fuzz() {
  constexpr unsigned kMostJobs = 1024;
  Expected<const Target &> target = findTarget(targetName);
  if (!target)
    return target.takeError();
  Expected<std::vector<KnownFinding>> known = loadKnown();
  if (!known)
    return known.takeError();
  if (jobs.getNumOccurrences() && (jobs == 0 || jobs > kMostJobs))
    return makeError("--jobs must be from 1 to " + Twine(kMostJobs));
  for (const std::string &folder : seedFolders)
    if (!sys::fs::is_directory(folder))
      return makeError("--seeds: no such folder: " + folder);
  if (pipeline.getNumOccurrences()) {
    if (target->name != kTargetNames[kPass])
      return makeError("--pipeline is for the target `pass`");
    if (!StringRef(pipeline).starts_with("builtin.module("))
      pipeline = "builtin.module(" + pipeline + ")";
    setenv(passes::kPipelineVariable, pipeline.c_str(), /*replace=*/1);
    // The checked-in seeds name other passes.
    emptyCorpus = true;
    if (Error error = target->read("", "--pipeline").takeError())
      return std::move(error);
  }
  for (const std::string &folder : seedFolders)
    warnOfBadSeeds(*target, folder);
  // A planted fault's findings must not land among those of the stock driver.
  if (!out.getNumOccurrences()) {
    out = "rollfuzz-out";
    if (target->name != "conversion")
      out.getValue() += "-" + target->name.str();
    if (activeFault >= 0)
      out.getValue() += "-" + activeFaultName().str();
  }

  CampaignSettings settings{
      &*target, seconds,
      jobs ? jobs : hardware_concurrency().compute_thread_count(),
      seed.getNumOccurrences() ? seed : sys::Process::GetRandomNumber(), out};
  if (!emptyCorpus)
    settings.seedFolders = {joinPath(corpusFolder(), target->name)};
  append_range(settings.seedFolders, seedFolders);
  settings.known = std::move(*known);
  settings.countsKnown = noKnown;
  settings.stopsOnFinding = stopOnFinding;
  Expected<CampaignResult> result = runCampaign(settings);
  if (!result)
    return result.takeError();

  const Summary &summary = result->summary;
  size_t fresh = summary.countNew();
  const Statistics &statistics = summary.statistics;
  if (result->cases == 0 && fresh == 0)
    return makeError(
        Twine("no case was checked; give the campaign more --time") +
        (pipeline.empty() ? "" : ", or a --pipeline that runs a conversion"));
  outs() << (fresh ? "\n" : "") << statistics.cases << " cases, "
         << 100 * statistics.casesWithRealUndo /
                std::max<uint64_t>(1, statistics.cases)
         << "% of which undid a real change. Findings: " << fresh << " new, "
         << summary.findings.size() - fresh << " known, in "
         << joinPath(out, kFindingsFolder) << '\n';
  if (!summary.symptoms.empty())
    outs() << "Further symptoms of the new ones: " << summary.symptoms.size()
           << ", in " << joinPath(out, kSymptomsFolder) << '\n';
  return fresh ? kFinding : kNothingNew;
}
