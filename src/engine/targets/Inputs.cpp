#include "src/engine/targets/Inputs.h"

#include "src/protocol/Json.h"
#include "src/protocol/Stages.h"
#include "src/protocol/Tool.h"
#include "src/records/Folder.h"
#include "src/support/Quoting.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace rollfuzz;

static bool holdsTest(StringRef text) {
  StringRef commands = text.split("// RUN:").second;
  return text.starts_with("ML\xEFR") || commands.contains("opt") ||
         (!commands.empty() && getenv(kToolVariable));
}

/// A test of another tool is meant for no check here, and nor is a manual.
static bool mayBeMeant(StringRef file, StringRef text) {
  static const Regex kOp(R"(^ *(%[^ ]+ = "?[a-z_]+\.[a-z_]|module [@a{]|)"
                         R"([a-z_]+\.(func|module|case) ))",
                         Regex::Newline);
  return !text.contains("RUN:") && !file.ends_with(".md") && kOp.match(text);
}

Expected<std::vector<std::string>> rollfuzz::listInputs(StringRef path,
                                                        size_t &missed) {
  Expected<std::vector<std::string>> cases = listCaseFiles(path);
  if (!cases || !sys::fs::is_directory(path))
    return cases;
  Expected<std::vector<std::string>> files = listFiles(path);
  if (!files)
    return files;
  erase_if(*files, [&](const std::string &file) {
    if (binary_search(*cases, file))
      return false;
    if (StringRef(file).substr(path.rtrim('/').size()).contains("/.") ||
        sys::path::filename(file) == kReportFile)
      return true;
    // A test starts with its RUN lines, after a licence at most.
    constexpr size_t kMostBytes = 1 << 16;
    std::optional<std::string> text =
        sys::fs::is_regular_file(file)
            ? expectedToOptional(readFile(file, kMostBytes))
            : "";
    // Whoever takes a file that cannot be read says why.
    if (!text || holdsTest(*text))
      return false;
    missed += mayBeMeant(file, *text);
    errs() << "rollfuzz: left out: " << printable(file)
           << ": it is no .mlir file, and has no RUN line for an opt tool\n";
    return true;
  });
  return files;
}

static void addCase(Stages &stages, Expected<LoadedCase> input, Stage stage) {
  if (!input)
    return stages.problems.push_back(toString(input.takeError()));
  stage.input = std::move(*input);
  stages.cases.push_back(std::move(stage));
}

static Error addCommands(Stages &stages, const std::string &text,
                         const std::string &path) {
  const TargetInfo &target = *findTarget(kPassTarget);
  if (Error error = requireReadable(target, text, path))
    return error;
  Expected<Executor &> executor = Executor::of(target);
  if (!executor) {
    stages.cases.push_back(
        {{&target, text, path, text, toString(executor.takeError())}, path});
    return Error::success();
  }
  Request request{Verb::Serve};
  request.words = {kStagesService.str(), path, text};
  Expected<Reply> reply = executor->ask(request);
  if (!reply)
    return makeError(path + ": " + toString(reply.takeError()));
  std::vector<LitStage> commands;
  decodeLine(reply->text, commands);
  if (commands.empty())
    return makeError(
        path + ":" +
        Twine(StringRef(text).split("RUN:").first.count('\n') + 1) +
        ": no RUN line names a pass, so there is nothing to check");
  for (auto [index, command] : enumerate(commands)) {
    if (command.problem.empty())
      addCase(stages, readCase(target, command.text, command.file),
              {{},
               path,
               commands.size() == 1
                   ? ""
                   : formatv("command {0} of {1}, at line {2}", index + 1,
                             commands.size(), command.line)
                         .str(),
               command.mustSucceed});
    else
      (command.isBlocked ? stages.blocked : stages.problems)
          .push_back(printable(formatv("{0}:{1}: in a RUN line: {2}", path,
                                       command.line, command.problem)
                                   .str()));
  }
  return Error::success();
}

/// A transform case runs only its script, whatever else its FLAGS line names.
static void nameIdleFlags(Stages &stages, StringRef text, StringRef path) {
  auto [before, rest] = text.split("// FLAGS: ");
  for (StringRef word : split(rest.split('\n').first.trim(), ' '))
    if (word.starts_with("-") && !word.contains("transform-interpreter") &&
        !word.contains("allow-unregistered-dialect"))
      stages.blocked.push_back(
          formatv("{0}:{1}: {2} is not run; for that, write a line '// RUN: "
                  "mlir-opt FLAGS %s'",
                  path, before.count('\n') + 1, word));
}

Stages rollfuzz::loadStages(StringRef path) {
  // One byte past a limit is enough to refuse the file.
  Expected<std::string> text = readFile(path, kMostCaseBytes + 1);
  if (!text)
    return {{}, {toString(text.takeError())}};
  Stages stages;
  const TargetInfo &target = targetOfText(*text);
  if (&target == &defaultTarget() || !StringRef(*text).contains("RUN:")) {
    addCase(stages, readCase(target, *text, path), {{}, path.str()});
    if (&target != &defaultTarget())
      nameIdleFlags(stages, *text, path);
    return stages;
  }
  if (Error error = addCommands(stages, *text, path.str()))
    stages.problems.push_back(toString(std::move(error)));
  // A script's own target makes further checks, if it has the test's dialects.
  if (target.name != kPassTarget &&
      StringRef(*text).contains("transform-interpreter"))
    if (std::optional<LoadedCase> script =
            expectedToOptional(readCase(target, *text, path)))
      stages.cases.push_back({*script, path.str(), "its script alone"});
  return stages;
}
