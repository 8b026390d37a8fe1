#include "src/bench/LineCoverage.h"
#include "src/cli/Command.h"
#include "src/support/ScratchFolder.h"
#include "src/target/Targets.h"
#include "src/triage/Isolate.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace rollfuzz;

static Expected<ExitStatus> coverage();
static Command command("coverage", "Report the driver's lines that cases reach",
                       coverage);

static cl::list<std::string>
    paths(cl::Positional, cl::sub(command), cl::cat(optionCategory()),
          cl::desc("[FILE|DIR...] (default: the checked-in corpus)"));
static cl::opt<bool> showLines("lines", cl::sub(command),
                               cl::cat(optionCategory()),
                               cl::desc("List the lines that no case reaches"));
static cl::opt<bool>
    runCases("run-cases", cl::sub(command), cl::Hidden,
             cl::desc("Only run the cases, as the profiled build does"));

static Expected<ExitStatus> checkAll() {
  Expected<std::vector<KnownFinding>> known = loadKnown();
  if (!known)
    return known.takeError();
  StringSet<> signatures = signaturesOf(*known);
  CheckOptions options;
  options.known = &signatures;
  options.stopsBeforeKnown = true;
  size_t checked = 0;
  for (const std::string &path : paths) {
    Expected<std::vector<std::string>> files = listCaseFiles(path);
    if (!files)
      return files.takeError();
    for (const std::string &file : *files) {
      if (targetOfFile(file) != kConversion)
        continue;
      Expected<InputRef> input = loadRunnableInput(file);
      if (!input) {
        errs() << "rollfuzz: skipped: " << toString(input.takeError()) << '\n';
        continue;
      }
      checkIsolated(**input, options);
      ++checked;
    }
  }
  if (checked == 0)
    return makeError("no case was checked in " + join(paths, ", "));
  return kNothingNew;
}

static Error run(ArrayRef<std::string> words,
                 std::optional<StringRef> output = {}) {
  std::string problem;
  if (sys::ExecuteAndWait(words.front(), to_vector_of<StringRef>(words),
                          std::nullopt, {std::nullopt, output, std::nullopt}, 0,
                          0, &problem) == 0)
    return Error::success();
  return makeError(words.front() + " failed. " + problem);
}

static Error printLines(StringRef lcovPath) {
  const char *tree = getenv("ROLLFUZZ_MLIR_SOURCE");
  Expected<std::string> source = readFile(joinPath(
      tree ? tree : "", "mlir/lib/Transforms/Utils/DialectConversion.cpp"));
  if (!source)
    return source.takeError();
  Expected<std::string> lcov = readFile(lcovPath);
  if (!lcov)
    return lcov.takeError();
  LineCoverage lines = measureLines(*source, *lcov);
  size_t reached = lines.counted - lines.missed.size();
  outs() << formatv(
      "\nOutside debug logging, PDL and the function-signature "
      "helpers: {0} of {1} lines, {2:P1}\nIn rollback(): {3} of {4} lines\n",
      reached, lines.counted, static_cast<double>(reached) / lines.counted,
      lines.countedInRollbacks - lines.missedInRollbacks,
      lines.countedInRollbacks);
  SmallVector<StringRef> text = to_vector(split(*source, '\n'));
  for (size_t line : showLines ? lines.missed : std::vector<size_t>())
    outs() << formatv("{0,5} {1}\n", line, text[line - 1]);
  return Error::success();
}

static Expected<ExitStatus> coverage() {
  if (paths.empty())
    for (const char *folder : {"conversion", "known"})
      paths.push_back(joinPath(corpusFolder(), folder));
  if (runCases)
    return checkAll();

  // The tools must be those of the compiler, whichever MLIR is under test.
  const std::string tools = "/usr/lib/llvm-22/bin/";
  ScratchFolder folder;
  std::string program = siblingProgram("rollfuzz_profiled");
  std::vector<std::string> runner{program, "coverage", "--run-cases", "--"};
  append_range(runner, paths);
  // With %c the counters are a shared file, so each case's process adds to
  // them.
  setenv("LLVM_PROFILE_FILE", folder.path("%ccounts.profraw").c_str(), 1);
  auto report = [&](const char *verb, const char *format) {
    return std::vector<std::string>{
        tools + "llvm-cov",
        verb,
        format,
        program,
        "-instr-profile=" + folder.path("counts"),
        "-ignore-filename-regex=(\\.(h|inc|def)|Probe\\.cpp)$|include/"};
  };
  if (Error error = run(runner))
    return std::move(error);
  if (Error error =
          run({tools + "llvm-profdata", "merge", folder.path("counts.profraw"),
               "-o", folder.path("counts")}))
    return std::move(error);
  if (Error error = run(report("report", "-format=text")))
    return std::move(error);
  if (Error error = run(report("export", "-format=lcov"), folder.path("lcov")))
    return std::move(error);
  if (Error error = printLines(folder.path("lcov")))
    return std::move(error);
  return kNothingNew;
}
