#include "src/engine/cli/Command.h"
#include "src/engine/targets/Executor.h"
#include "src/engine/triage/Replay.h"
#include "src/support/Files.h"
#include "src/support/Programs.h"
#include "src/support/Quoting.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace rollfuzz;

namespace repro_command {
static Expected<ExitStatus> repro();
static Command command("repro", "Check cases again, and explain their findings",
                       repro);

static cl::list<std::string> paths(cl::Positional, cl::OneOrMore, command,
                                   cl::desc("FILE|DIR..."));
static cl::opt<ReuseRuns> reuse(
    "reuse", command,
    cl::desc(
        "Which allocator policies run (default: all), and show the outputs"),
    cl::values(clEnumValN(ReuseRuns::Never, "never", "no address is reused"),
               clEnumValN(ReuseRuns::Forced, "forced",
                          "that run, and one with the case's own policy")));
static cl::opt<bool> trace("trace", command,
                           cl::desc("Show every attempt, call and undo step"));
static cl::opt<bool>
    gdb("gdb", command,
        cl::desc("Open the case in gdb, stopped at its finding"));
static cl::opt<bool> brief("brief", command,
                           cl::desc("Print one line for each case"));
static cl::opt<bool> allowSkips(
    "allow-skips", command,
    cl::desc(
        "What cannot be checked is named, but does not change the status"));

static Error openDebugger(ArrayRef<KnownFinding> findings) {
  if (paths.size() != 1)
    return usageError("--gdb takes one case");
  LoadedCase input = orExit(chooseCase(paths.front(), findings, ""));
  StringSet<> known = signaturesOf(findings);
  Request request{Verb::Debug, CheckOptions::inFull(known, reuse)};
  request.options.explain = true;
  request.text = input.text;
  request.file = input.file;
  std::vector<std::string> words{"gdb",
                                 "-q",
                                 "-ex=break rollfuzz::FindingLog::record",
                                 "-ex=break __asan::ReportGenericError",
                                 "-ex=run",
                                 "--args"};
  append_range(words,
               orExit(orExit(Executor::of(*input.target)).commandFor(request)));
  return becomeProgram(words);
}

namespace {
struct Totals {
  size_t checked = 0, counted = 0, skipped = 0, problems = 0;
};
} // namespace

static void complain(const Twine &problem) {
  outs().flush();
  errs() << "rollfuzz: " << printable(problem.str()) << '\n';
}

static void replayFile(const std::string &file,
                       std::vector<KnownFinding> &known, Totals &totals) {
  Stages stages = loadStages(file);
  std::vector<Examined> results;
  for (const Stage &stage : stages.cases) {
    if (const std::string &why = stage.input.missingApi; !why.empty()) {
      ++totals.skipped;
      if (brief)
        outs() << briefHeading(file) << "skipped: " << why << '\n';
      else
        complain(Twine(file) + ": skipped: " + why);
      continue;
    }
    std::vector<Examined> parts = examine(stage, known, reuse, !brief);
    ++totals.checked;
    totals.counted += any_of(parts, std::mem_fn(&Examined::counts));
    if (std::string why = parts.front().findShortfall(); !why.empty())
      stages.problems.push_back(why);
    if (!brief)
      for (const Examined &part : parts)
        printReplay(outs(), part, {reuse, trace, extraKnownFolders()});
    append_range(results, parts);
  }
  if (brief && !results.empty())
    printBriefly(outs(), results,
                 !stages.problems.empty() || !stages.blocked.empty());
  for (const std::string &problem :
       concat<std::string>(stages.problems, stages.blocked))
    complain(problem);
  totals.problems += stages.problems.size();
  // A crash in the first stage of a pipe is a finding, and no trouble.
  totals.skipped += stages.blocked.size();
}

static Expected<ExitStatus> repro() {
  std::vector<KnownFinding> known = loadKnown();
  orExit(requireFault(targetsIn(paths)));
  if (gdb)
    return openDebugger(known);

  Totals totals;
  bool hasEmptyPath = false;
  for (const std::string &path : paths) {
    std::vector<std::string> files = orExit(listInputs(path, totals.skipped));
    if (files.empty()) {
      complain("there is no case in " + path);
      hasEmptyPath = true;
    }
    for (const std::string &file : files)
      replayFile(file, known, totals);
  }
  if (totals.checked > 1 && !brief) {
    outs() << totals.checked << " cases checked; " << totals.counted
           << " with a finding";
    if (size_t others = totals.problems + totals.skipped)
      outs() << "; " << others << " could not be checked";
    outs() << '\n';
  }
  if (allowSkips && totals.checked > 0)
    totals.problems = totals.skipped = 0;
  if (hasEmptyPath || totals.problems > 0)
    return kTrouble;
  return totals.counted ? kFinding : totals.skipped ? kTrouble : kNothingNew;
}
} // namespace repro_command
