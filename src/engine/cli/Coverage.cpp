#include "src/engine/bench/LineCoverage.h"
#include "src/engine/cli/Command.h"
#include "src/engine/targets/Executor.h"
#include "src/support/Output.h"
#include "src/support/ScratchFolder.h"
#include "src/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace rollfuzz;

namespace coverage_command {
static Expected<ExitStatus> coverage();
static Command command("coverage", "Report the lines of MLIR that cases reach",
                       coverage);

static cl::list<std::string>
    paths(cl::Positional, command,
          cl::desc("[TARGET] [FILE|DIR...] (default: the checked-in corpus)"));
static cl::opt<bool> showLines("lines", command,
                               cl::desc("List the lines that no case reaches"));
static cl::opt<std::string> outFolder("out", command, cl::value_desc("DIR"),
                                      cl::desc("Save coverage.json there"));

/// The target that the first word names, which is then taken from `paths`; or
/// else the first that has a case there.
static Expected<const TargetInfo &> chooseTarget() {
  const TargetInfo *target = paths.empty() || sys::fs::exists(paths.front())
                                 ? nullptr
                                 : findTarget(paths.front());
  if (target)
    paths.erase(paths.begin());
  else
    target = targetsIn(paths).front();
  if (target->coveredFiles.empty() || !target->whyUnavailable().empty())
    return makeError("this MLIR's coverage is not measured for that target");
  return *target;
}

/// Gives the number of the target's cases that it had to skip.
static Expected<size_t> checkAll(Executor executor, ArrayRef<std::string> files,
                                 const StringSet<> &known) {
  size_t checked = 0, skipped = 0;
  for (const std::string &file : files) {
    if (&targetOfFile(file) != &executor.target)
      continue;
    Request request{Verb::Read, CheckOptions::asWorker(known)};
    request.file = file;
    Error problem = readFile(file, kMostCaseBytes).moveInto(request.text);
    Expected<Reply> read = problem ? std::move(problem) : executor.ask(request);
    if (!read || !read->missingApi.empty()) {
      errs() << "rollfuzz: skipped: "
             << (read ? file + ": " + read->missingApi
                      : toString(read.takeError()))
             << '\n';
      ++skipped;
      continue;
    }
    request.verb = Verb::Check;
    if (Error error = executor.ask(request).takeError())
      return std::move(error);
    ++checked;
  }
  if (checked == 0)
    return makeError("no case was checked in " + join(paths, ", "));
  return skipped;
}

static Error run(ArrayRef<std::string> words,
                 std::optional<StringRef> output = {}) {
  std::string problem;
  if (sys::ExecuteAndWait(words.front(), to_vector_of<StringRef>(words),
                          std::nullopt, {std::nullopt, output, std::nullopt}, 0,
                          0, &problem) == 0)
    return Error::success();
  return makeError(sys::path::filename(words.front()) + " failed. " + problem);
}

static Error printLines(const TargetInfo &target, StringRef file,
                        StringRef lcov, json::Object &totals) {
  const char *tree = getenv("ROLLFUZZ_MLIR_SOURCE");
  Expected<std::string> source =
      readFile(joinPath(tree ? tree : "", "mlir/lib/" + file));
  if (!source)
    return source.takeError();
  StringRef name = sys::path::filename(file);
  LineCoverage lines =
      measureLines(*source, lcov.split(("/" + name + "\n").str())
                                .second.split("end_of_record")
                                .first);
  size_t reached = lines.counted - lines.missed.size();
  totals[name.str()] =
      json::Object{{"counted", lines.counted},
                   {"reached", reached},
                   {"counted_in_rollbacks", lines.countedInRollbacks},
                   {"missed_in_rollbacks", lines.missedInRollbacks}};
  outs() << '\n'
         << (target.coveredFiles.size() > 1 ? name.str() + "\n" : "")
         << formatv("Outside {0}: {1} of {2} lines, {3:P1}\n",
                    target.uncountedLines, reached, lines.counted,
                    static_cast<double>(reached) / lines.counted);
  if (lines.countedInRollbacks > 0)
    outs() << formatv("In rollback(): {0} of {1} lines\n",
                      lines.countedInRollbacks - lines.missedInRollbacks,
                      lines.countedInRollbacks);
  if (!showLines)
    return Error::success();
  outs() << "Lines that no case reaches:\n";
  SmallVector<StringRef> text = to_vector(split(*source, '\n'));
  for (size_t line : lines.missed)
    outs() << formatv("{0,5} {1}\n", line, text[line - 1]);
  return Error::success();
}

static Expected<ExitStatus> coverage() {
  const TargetInfo &target = orExit(chooseTarget());
  bool areNamed = !paths.empty();
  if (!areNamed)
    for (StringRef folder : {StringRef(target.name), StringRef("known")})
      paths.push_back(joinPath(corpusFolder(), folder));
  std::vector<std::string> files;
  for (const std::string &path : paths)
    append_range(files, orExit(listCaseFiles(path)));
  StringSet<> known = signaturesOf(loadKnown());
  std::string program = orExit(buildExecutor(target, Build::Profiled));

  // The tools must be those of the compiler, whichever MLIR is under test.
  const std::string tools = ROLLFUZZ_LLVM_TOOLS;
  ScratchFolder folder;
  if (!plantedFault.empty())
    errs() << "rollfuzz: coverage is of the stock MLIR, whatever --plant or "
              "--fixed says\n";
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
  size_t skipped = 0;
  if (Error error = checkAll({target, program}, files, known).moveInto(skipped))
    return std::move(error);
  if (Error error =
          run({tools + "llvm-profdata", "merge", folder.path("counts.profraw"),
               "-o", folder.path("counts")}))
    return std::move(error);
  if (Error error = run(report("report", "-format=text")))
    return std::move(error);
  if (Error error = run(report("export", "-format=lcov"), folder.path("lcov")))
    return std::move(error);
  Expected<std::string> lcov = readFile(folder.path("lcov"));
  if (!lcov)
    return lcov.takeError();
  json::Object totals;
  for (StringRef file : target.coveredFiles)
    if (Error error = printLines(target, file, *lcov, totals))
      return std::move(error);
  if (!outFolder.empty())
    orExit(writeOutput(joinPath(outFolder, "coverage.json"),
                       formatv("{0}\n", json::Value(std::move(totals))).str()));
  return areNamed && skipped > 0 ? kTrouble : kNothingNew;
}
} // namespace coverage_command
