#include "src/bench/LineCoverage.h"
#include "src/cli/Command.h"
#include "src/probe/Fault.h"
#include "src/support/ScratchFolder.h"
#include "src/target/Targets.h"
#include "src/triage/Isolate.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace rollfuzz;

static Expected<ExitStatus> coverage();
static Command command("coverage", "Report the lines of MLIR that cases reach",
                       coverage);

static cl::list<std::string>
    paths(cl::Positional, cl::sub(command), cl::cat(optionCategory()),
          cl::desc("[TARGET] [FILE|DIR...] (default: the checked-in corpus)"));
static cl::opt<bool> showLines("lines", cl::sub(command),
                               cl::cat(optionCategory()),
                               cl::desc("List the lines that no case reaches"));
static cl::opt<bool>
    runCases("run-cases", cl::sub(command), cl::Hidden,
             cl::desc("Only run the cases, as the profiled build does"));

namespace {
/// What is measured for a target.
struct Subject {
  TargetId target;
  const char *program;
  /// Below mlir/lib.
  std::vector<StringRef> files;
  /// The lines of those that `measureLines` does not count.
  const char *leftOut;
};
} // namespace

static ArrayRef<Subject> allSubjects() {
  static const Subject kSubjects[] = {
      {kConversion,
       "rollfuzz_profiled",
       {"Transforms/Utils/DialectConversion.cpp"},
       "debug logging, PDL and the function-signature helpers"},
      {kTransform,
       "rollfuzz_transform_profiled",
       {"Dialect/Transform/Interfaces/TransformInterfaces.cpp",
        "Dialect/Transform/IR/TransformOps.cpp"},
       "debug logging"}};
  return kSubjects;
}

static Expected<std::vector<std::string>> listAllCases() {
  std::vector<std::string> all;
  for (const std::string &path : paths) {
    Expected<std::vector<std::string>> files = listCaseFiles(path);
    if (!files)
      return files.takeError();
    append_range(all, *files);
  }
  return all;
}

/// The target that the first word names, which is then taken from `paths`; or
/// else the first that has a case there.
static Expected<const Subject &> chooseSubject() {
  TargetSet present;
  const auto *named =
      paths.empty() || (sys::fs::exists(paths.front()) && !runCases)
          ? kTargetNames.end()
          : find(kTargetNames, paths.front());
  if (named != kTargetNames.end()) {
    present.set(named - kTargetNames.begin());
    paths.erase(paths.begin());
  } else {
    Expected<std::vector<std::string>> files = listAllCases();
    if (!files)
      return files.takeError();
    for (const std::string &file : *files)
      present.set(targetOfFile(file));
  }
  for (const Subject &subject : allSubjects())
    if ((present.none() || present[subject.target]) &&
        canHaveTarget(subject.target))
      return subject;
  return makeError("this MLIR's coverage is not measured for that target");
}

static Expected<ExitStatus> checkAll(TargetId target) {
  Expected<std::vector<KnownFinding>> known = loadAllKnown();
  if (!known)
    return known.takeError();
  Expected<std::vector<std::string>> files = listAllCases();
  if (!files)
    return files.takeError();
  StringSet<> signatures = signaturesOf(*known);
  CheckOptions options;
  options.known = &signatures;
  options.stopsBeforeKnown = true;
  size_t checked = 0;
  for (const std::string &file : *files) {
    if (targetOfFile(file) != target)
      continue;
    Expected<InputRef> input = loadRunnableInput(file);
    if (!input) {
      errs() << "rollfuzz: skipped: " << toString(input.takeError()) << '\n';
      continue;
    }
    checkIsolated(**input, options);
    ++checked;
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
  return makeError(sys::path::filename(words.front()) + " failed. " + problem);
}

static Error printLines(const Subject &subject, StringRef file,
                        StringRef lcov) {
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
  outs() << '\n'
         << (subject.files.size() > 1 ? name.str() + "\n" : "")
         << formatv("Outside {0}: {1} of {2} lines, {3:P1}\n", subject.leftOut,
                    reached, lines.counted,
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
  Expected<const Subject &> subject = chooseSubject();
  if (!subject)
    return subject.takeError();
  const char *target = kTargetNames[subject->target];
  if (paths.empty())
    for (const char *folder : {target, "known"})
      paths.push_back(joinPath(corpusFolder(), folder));
  if (runCases)
    return checkAll(subject->target);

  // The tools must be those of the compiler, whichever MLIR is under test.
  const std::string tools = "/usr/lib/llvm-22/bin/";
  ScratchFolder folder;
  std::string program = siblingProgram(subject->program);
  if (activeFault >= 0)
    errs()
        << "rollfuzz: coverage is of the stock MLIR, whatever --plant says\n";
  std::vector<std::string> runner{program, "coverage", "--run-cases"};
  passOnKnownFolders(runner);
  runner.insert(runner.end(), {"--", target});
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
  Expected<std::string> lcov = readFile(folder.path("lcov"));
  if (!lcov)
    return lcov.takeError();
  for (StringRef file : subject->files)
    if (Error error = printLines(*subject, file, *lcov))
      return std::move(error);
  return kNothingNew;
}
