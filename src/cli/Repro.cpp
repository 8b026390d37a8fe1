#include "src/cli/Command.h"
#include "src/support/Files.h"
#include "src/target/Targets.h"
#include "src/triage/Replay.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace rollfuzz;

static Expected<ExitStatus> repro();
static Command command("repro", "Check cases again, and explain their findings",
                       repro);

static cl::list<std::string> paths(cl::Positional, cl::OneOrMore,
                                   cl::sub(command), cl::cat(optionCategory()),
                                   cl::desc("FILE|DIR..."));
static cl::opt<ReuseRuns> reuse(
    "reuse", cl::sub(command), cl::cat(optionCategory()),
    cl::desc(
        "Which allocator policies run (default: all), and show the outputs"),
    cl::values(clEnumValN(ReuseRuns::Never, "never", "no address is reused"),
               clEnumValN(ReuseRuns::Forced, "forced",
                          "that run, and one with the case's own policy")));
static cl::opt<bool> trace("trace", cl::sub(command), cl::cat(optionCategory()),
                           cl::desc("Show every attempt, call and undo step"));
static cl::opt<bool>
    gdb("gdb", cl::sub(command), cl::cat(optionCategory()),
        cl::desc("Open the case in gdb, stopped at its finding"));
static cl::opt<bool> inProcess("in-process", cl::sub(command), cl::Hidden,
                               cl::desc("Check in this process, as gdb needs"));

static Error openDebugger(const std::string &path) {
  std::vector<std::string> words{
      "gdb",    "-q",
      "-ex",    "break rollfuzz::FindingLog::record",
      "-ex",    "break __asan::ReportGenericError",
      "-ex",    "run",
      "--args", sys::fs::getMainExecutable("", nullptr),
      "repro",  "--in-process",
      path};
  if (StringRef fault = activeFaultName(); !fault.empty())
    words.push_back("--plant=" + fault.str());
  if (reuse != ReuseRuns::AsNamed)
    words.emplace_back(reuse == ReuseRuns::Never ? "--reuse=never"
                                                 : "--reuse=forced");
  passOnKnownFolders(words);
  return becomeProgram(words);
}

static Expected<ExitStatus> debug(const StringSet<> &known) {
  if (paths.size() != 1)
    return makeError("--gdb takes one case");
  Expected<InputRef> input = loadInput(paths.front());
  if (!input)
    return input.takeError();
  if (gdb)
    return openDebugger(paths.front());
  CheckOptions options;
  options.known = &known;
  options.thorough = options.explain = true;
  options.reuse = reuse;
  FindingLog log(options);
  (*input)->check(log);
  return log.root() ? kFinding : kNothingNew;
}

static Expected<ExitStatus> repro() {
  Expected<std::vector<KnownFinding>> known = loadKnown();
  if (!known)
    return known.takeError();
  if (gdb || inProcess)
    return debug(signaturesOf(*known));

  size_t checked = 0, counted = 0, unreadable = 0;
  for (const std::string &path : paths) {
    Expected<std::vector<std::string>> files = listCaseFiles(path);
    if (!files)
      return files.takeError();
    for (const std::string &file : *files) {
      Expected<InputRef> input = loadInput(file);
      std::string problem =
          input ? (*input)->findMissingApi() : toString(input.takeError());
      if (!problem.empty()) {
        outs().flush();
        errs() << "rollfuzz: " << (input ? file + ": skipped: " : "") << problem
               << '\n';
        unreadable += !input;
        continue;
      }
      ++checked;
      counted += replayCase(outs(), **input, file, *known, {reuse, trace});
    }
  }
  if (checked > 1)
    outs() << checked << " cases checked; " << counted << " with a finding\n";
  if (checked == 0 && unreadable == 0)
    return makeError("no case was checked in " + join(paths, ", "));
  return unreadable ? kTrouble : counted ? kFinding : kNothingNew;
}
