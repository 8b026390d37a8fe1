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

static Error openDebugger(const StringSet<> &known) {
  if (paths.size() != 1)
    return usageError("--gdb takes one case");
  LoadedCase input = orExit(loadRunnableCase(paths.front()));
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

static Expected<ExitStatus> repro() {
  std::vector<KnownFinding> known = loadKnown();
  orExit(requireFault(targetsIn(paths)));
  if (gdb)
    return openDebugger(signaturesOf(known));

  size_t checked = 0, counted = 0, unreadable = 0;
  for (const std::string &path : paths) {
    for (const std::string &file : orExit(listCaseFiles(path))) {
      Expected<LoadedCase> input = loadCase(file);
      std::string problem =
          input ? input->missingApi : toString(input.takeError());
      if (brief && input && !problem.empty()) {
        outs() << briefHeading(file) << "skipped: " << problem << '\n';
        ++checked;
        continue;
      }
      if (!problem.empty()) {
        outs().flush();
        errs() << "rollfuzz: " << (input ? printable(file) + ": skipped: " : "")
               << problem << '\n';
        unreadable += !input;
        continue;
      }
      ++checked;
      ReplaySettings settings{reuse, trace, extraKnownFolders()};
      counted +=
          (brief ? replayBriefly : replayCase)(outs(), *input, known, settings);
    }
  }
  if (checked > 1 && !brief)
    outs() << checked << " cases checked; " << counted << " with a finding\n";
  if (checked == 0 && unreadable == 0)
    return makeError("no case was checked in " + join(paths, ", "));
  return unreadable ? kTrouble : counted ? kFinding : kNothingNew;
}
} // namespace repro_command
