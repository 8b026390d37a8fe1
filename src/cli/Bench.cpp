#include "src/bench/FaultTrials.h"
#include "src/bench/Misuse.h"
#include "src/bench/Speed.h"
#include "src/campaign/Campaign.h"
#include "src/cli/Command.h"
#include "src/cli/Duration.h"
#include "src/probe/Fault.h"
#include "src/support/Files.h"
#include "src/target/ConversionTarget.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace rollfuzz;

static Expected<ExitStatus> bench();
static Command command("bench", "Measure rollfuzz: faults, list, misuse, speed",
                       bench);

static cl::opt<std::string> subject(cl::Positional, cl::Required,
                                    cl::sub(command), cl::cat(optionCategory()),
                                    cl::desc("faults|list|misuse|speed"));
static cl::opt<double, false, DurationParser> seconds(
    "time", cl::sub(command), cl::cat(optionCategory()), cl::init(60),
    cl::value_desc("60s"),
    cl::desc("After how long a trial is a miss; for speed, the time in all"));
static cl::opt<unsigned>
    trials("trials", cl::sub(command), cl::cat(optionCategory()), cl::init(3),
           cl::value_desc("N"),
           cl::desc("For faults: trials of each, seeded 1 to N (default: 3)"));
static cl::opt<std::string>
    only("only", cl::sub(command), cl::cat(optionCategory()), cl::init("."),
         cl::value_desc("REGEX"),
         cl::desc("For faults and list: just the names that match"));
static cl::list<std::string>
    checks("checks", cl::sub(command), cl::cat(optionCategory()),
           cl::CommaSeparated,
           cl::value_desc("all,allocator,no-quarantine,asan"),
           cl::desc("For faults: the checks to compare (default: all four)"));
static cl::opt<bool>
    trySurvivors("try-survivors", cl::sub(command), cl::cat(optionCategory()),
                 cl::desc("Also fuzz the faults that cannot change behaviour"));
static cl::opt<std::string>
    outFolder("out", cl::sub(command), cl::cat(optionCategory()),
              cl::value_desc("DIR"),
              cl::desc("Save the case that found each fault, or speed.json"));
static cl::opt<bool> limitOnly(
    "limit-only", cl::sub(command), cl::Hidden,
    cl::desc("Only run the cases with no checks, as a part of speed"));

static std::string showTime(std::optional<double> time) {
  return time ? formatv("{0:F1}", *time).str() : "miss";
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
static Error fillCell(const TrialSettings &settings, Column &column,
                      std::string &signature) {
  std::vector<std::optional<double>> times;
  for (unsigned seed = 1; seed <= trials; ++seed) {
    Expected<std::optional<Sighting>> found =
        runTrial(settings, *column.contender, seed);
    if (!found)
      return found.takeError();
    times.push_back(*found ? std::optional((*found)->seconds) : std::nullopt);
    if (!*found || !signature.empty())
      continue;
    signature = (*found)->signature;
    if (!outFolder.empty())
      if (Error error = writeFile(
              joinPath(outFolder, activeFaultName() + ".mlir"), (*found)->text))
        return error;
  }
  size_t misses = count(times, std::nullopt);
  column.missed += misses > 0;
  column.medians.push_back(medianTime(times));
  outs() << ' ' << showTime(column.medians.back());
  if (misses > 0 && column.medians.back())
    outs() << " (" << misses << " missed)";
  outs() << " |";
  return Error::success();
}

static Expected<std::vector<Column>> chooseColumns() {
  std::vector<Column> columns;
  for (const Contender &contender : kContenders)
    if (checks.empty() || is_contained(checks, contender.name))
      columns.push_back({&contender});
  if (columns.size() < checks.size())
    return makeError("--checks takes all, allocator, no-quarantine and asan");
  return columns;
}

static Expected<ExitStatus> benchFaults(ArrayRef<const Fault *> faults) {
  Expected<std::vector<KnownFinding>> known = loadKnown();
  if (!known)
    return known.takeError();
  Expected<std::vector<Column>> columns = chooseColumns();
  if (!columns)
    return columns.takeError();
  TrialSettings settings{&kConversionTarget, seconds,
                         signaturesOf(confirmKnown(*known))};

  outs() << "Median seconds to find each fault:\n\n| fault |";
  for (const Column &column : *columns)
    outs() << ' ' << column.contender->name << " |";
  outs() << " first finding |\n|---|";
  for (size_t count = 0; count <= columns->size(); ++count)
    outs() << "---|";
  for (const Fault *fault : faults) {
    plantFault(fault->name);
    outs() << "\n| `" << fault->name << "` |";
    StringRef reason = whyFaultSurvives(fault->name);
    std::string signature;
    for (Column &column : *columns) {
      if (!reason.empty() && !trySurvivors)
        outs() << " survivor |";
      else if (Error error = fillCell(settings, column, signature))
        return std::move(error);
    }
    outs() << ' ' << (signature.empty() ? reason : signature) << " |";
    outs().flush();
  }
  outs() << "\n\n";
  for (const Column &column : *columns)
    if (!column.medians.empty())
      outs() << column.contender->name << ": every trial found "
             << column.medians.size() - column.missed << " of "
             << column.medians.size() << " faults; median "
             << showTime(medianTime(column.medians)) << '\n';
  return kNothingNew;
}

static Error benchSpeed() {
  Expected<std::vector<KnownFinding>> known = loadKnown();
  if (!known)
    return known.takeError();
  const char *prefix = getenv("ROLLFUZZ_MLIR_PREFIX");
  SpeedSettings settings{joinPath(corpusFolder(), "conversion"),
                         prefix ? joinPath(prefix, "bin/mlir-opt") : "mlir-opt",
                         seconds, signaturesOf(*known)};
  if (limitOnly)
    return printLimit(settings, outs());
  std::vector<std::string> limitCommand{
      siblingProgram("rollfuzz"), "bench", "speed", "--limit-only",
      formatv("--time={0:F3}s", seconds.getValue())};
  passOnKnownFolders(limitCommand);
  Expected<Speed> speed = measureSpeed(settings, limitCommand);
  if (!speed)
    return speed.takeError();
  printSpeedTable(*speed, outs());
  outs() << '\n' << speedAsJson(*speed);
  return outFolder.empty() ? Error::success()
                           : writeFile(joinPath(outFolder, "speed.json"),
                                       speedAsJson(*speed));
}

static Expected<ExitStatus> bench() {
  if (subject == "faults" && activeFault >= 0)
    errs() << "rollfuzz: --only chooses the faults, whatever --plant says\n";
  if (subject == "speed") {
    if (Error error = benchSpeed())
      return std::move(error);
    return kNothingNew;
  }
  if (subject == "misuse") {
    printMisuseTable(outs());
    return kNothingNew;
  }
  if (subject != "faults" && subject != "list")
    return makeError("bench takes faults, list, misuse or speed, not '" +
                     subject + "'");
  if (plantedFaults.empty())
    return switchToBuild("planted");
  Regex wanted(only);
  if (std::string problem; !wanted.isValid(problem))
    return makeError("--only '" + only + "': " + problem);
  std::vector<const Fault *> faults;
  for (const Fault &fault : plantedFaults)
    if (wanted.match(fault.name))
      faults.push_back(&fault);
  if (faults.empty() || trials == 0)
    return makeError(faults.empty() ? "no fault matches --only '" + only +
                                          "'; `rollfuzz bench list` names them"
                                    : "--trials must be at least 1");
  if (subject == "faults")
    return benchFaults(faults);
  for (const Fault *fault : faults)
    outs() << fault->name << ": " << fault->change << '\n';
  return kNothingNew;
}
