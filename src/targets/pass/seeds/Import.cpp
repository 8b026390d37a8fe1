#include "src/targets/pass/seeds/Import.h"

#include "src/oracle/Traps.h"
#include "src/protocol/Channel.h"
#include "src/protocol/Json.h"
#include "src/support/Files.h"
#include "src/targets/pass/Case.h"
#include "src/targets/pass/run/Helper.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Run.h"
#include "src/targets/pass/run/Text.h"
#include "src/targets/pass/seeds/LitCommands.h"
#include "src/targets/pass/seeds/Reproducer.h"

#include "llvm/ADT/StringExtras.h"

#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

namespace {
/// IR on the way in, and on the way out either that as printed or a problem.
struct Parse {
  std::string text, file, problem;
  auto fields() { return std::tie(text, file, problem); }
};

class Stages {
public:
  Stages(StringRef text, StringRef file)
      : text(text), file(file),
        commands(readOptCommands(text, file, host().command)) {}

  /// Nothing if the command runs no pass.
  std::optional<LitStage> stageOf(const OptCommand &command);

  const StringRef text, file;
  const std::vector<OptCommand> commands;

private:
  struct Input {
    std::string text, file;
    bool isTest = false;
  };
  Expected<Input> inputOf(const OptCommand &command);
  Expected<std::string> caseOf(const OptCommand &command, LitStage &stage);

  bool hasMetFailure = false;
};
} // namespace

/// It runs in the helper, since a test may be one that crashes the parser.
static std::string serveParse(StringRef request) {
  Parse parse;
  decodeLine(request, parse);
  std::unique_ptr<mlir::MLIRContext> fresh =
      makeContextIfResourcesIn(parse.text);
  Expected<OwnedIR> root =
      parseIR(parse.text, parse.file, fresh ? *fresh : sharedContext());
  if (!root)
    parse.problem = toString(root.takeError());
  else if ((*root)->getRegion(0).front().empty())
    parse.text.clear();
  else if (isBytecode(parse.text))
    parse.text = printIfValid(root->get());
  return encodeLine(parse);
}

static bool runsPasses(const OptCommand &command) {
  return countPasses(command.arguments) > 0 ||
         any_of(command.arguments, isReproducerFlag);
}

static Expected<std::string> outputOf(const OptCommand &command,
                                      MemoryBufferRef input) {
  return runApart([&] {
    alarm(kBlockedSeconds);
    // Test passes print there.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::string output;
    raw_string_ostream out(output);
    if (!toolForArguments(command.arguments)
             .run(input, out, [](mlir::PassManager &) {}))
      _exit(1);
    return output;
  });
}

Expected<Stages::Input> Stages::inputOf(const OptCommand &command) {
  if (!command.problem.empty())
    return makeError(command.problem);
  if (!command.inputFile.empty()) {
    Expected<std::string> other = readFile(command.inputFile);
    if (!other)
      return other.takeError();
    return Input{*other, command.inputFile};
  }
  if (!command.producer)
    return Input{text.str(), file.str(), /*isTest=*/true};
  const OptCommand &producer = commands[*command.producer];
  Expected<Input> input = inputOf(producer);
  // Reports can then name the test's own lines.
  if (!input || producer.arguments.empty())
    return input;
  Expected<std::string> output = outputOf(producer, {input->text, input->file});
  if (!output) {
    hasMetFailure = true;
    return makeError("the command that gives it its input fails: " +
                     toString(output.takeError()));
  }
  return Input{*output,
               ("the input of " + file + ":" + Twine(command.line)).str()};
}

/// The IR keeps its lines and its comments, and has no other RUN line.
Expected<std::string> Stages::caseOf(const OptCommand &command,
                                     LitStage &stage) {
  std::vector<std::string> words = command.ownFlags.value_or(
      std::vector<std::string>{"--force", "--execute"});
  words.emplace_back("--");
  append_range(words, command.arguments);
  Expected<Settings> settings = parseSettings(words);
  if (!settings)
    return settings.takeError();
  Expected<Input> input = inputOf(command);
  if (!input)
    return input.takeError();
  stage.file = input->file;
  if (isBytecode(input->text))
    return Case::of(*settings, input->text).text;
  std::string quiet = join(split(input->text, "// RUN:"), "// run:"),
              runLine = printRunLine(host().command, *settings);
  SmallVector<StringRef> lines(split(quiet, '\n'));
  if (input->isTest && lines[command.line - 1].ltrim().starts_with("//"))
    lines[command.line - 1] = StringRef(runLine).rtrim();
  else
    lines.push_back(runLine);
  return join(lines, "\n");
}

std::optional<LitStage> Stages::stageOf(const OptCommand &command) {
  LitStage stage{command.line};
  stage.mustSucceed = !command.mayFail && !command.ownFlags;
  bool onlyInforms = any_of(command.arguments, [](StringRef word) {
    return word.ltrim('-').starts_with("help") || word.ltrim('-') == "version";
  });
  if (onlyInforms)
    return std::nullopt;
  // A flag that the tool does not know may be meant for a pass.
  if (Error error = checkArguments(command.arguments)) {
    stage.problem = toString(std::move(error));
    if (!command.problem.empty())
      stage.problem = command.problem;
    return stage;
  }
  if (!runsPasses(command))
    return std::nullopt;
  hasMetFailure = false;
  if (Error error = caseOf(command, stage).moveInto(stage.text))
    stage.problem = toString(std::move(error));
  stage.isBlocked = hasMetFailure;
  return stage;
}

std::vector<LitStage> passes::readStages(StringRef text, StringRef file) {
  text.consume_front("\xEF\xBB\xBF");
  Stages test(text, file);
  std::vector<LitStage> stages;
  for (const OptCommand &command : test.commands) {
    std::optional<LitStage> stage = test.stageOf(command);
    if (!stage)
      continue;
    // A case of rollfuzz's own stays as it is.
    if (test.commands.size() == 1 && command.ownFlags && stage->file == file)
      stage->text = text;
    stages.push_back(std::move(*stage));
  }
  return stages;
}

/// Calls `take` for each part of the IR that parses, and is not empty.
static void forEachSeed(StringRef text, StringRef file, StringRef marker,
                        std::vector<std::string> &problems,
                        function_ref<void(StringRef)> take) {
  constexpr unsigned kMostSeconds = 20;
  size_t line = 0;
  for (StringRef part : splitAt(text, marker)) {
    std::string place = (file + ":" + Twine(line + 1)).str();
    Parse parse{std::string(line, '\n') + part.str(), file.str()};
    line += part.count('\n');
    if (!decodeLine(
            askHelper(serveParse, encodeLine(parse), kMostSeconds).value_or(""),
            parse))
      parse.problem = place + ": the tool crashes or hangs as it parses this";
    if (parse.problem.empty() && !parse.text.empty())
      take(parse.text);
    // A part that the test expects to be refused is no seed, and no problem.
    else if (!parse.problem.empty() && !part.contains("expected-error") &&
             !is_contained(problems, parse.problem))
      problems.push_back(parse.problem);
  }
}

ImportedSeeds passes::importSeeds(StringRef text, StringRef file) {
  text.consume_front("\xEF\xBB\xBF");
  std::string test;
  if (isBareReproducer(text)) {
    if (Error error = testOfReproducer(text, file).moveInto(test))
      return {{}, {toString(std::move(error))}};
    text = test;
  }
  ImportedSeeds imported;
  bool hasStage = false;
  // `--pipeline` takes the place of the test's commands.
  for (const LitStage &stage : getenv(kPipelineVariable) || isBytecode(text)
                                   ? std::vector<LitStage>()
                                   : readStages(text, file)) {
    if (!stage.problem.empty()) {
      imported.problems.push_back(
          (file + ":" + Twine(stage.line) + ": in a RUN line: " + stage.problem)
              .str());
      continue;
    }
    std::optional<Settings> settings =
        expectedToOptional(readRunLine(stage.text, host().command))
            .value_or(std::nullopt);
    if (!settings)
      continue;
    hasStage = true;
    std::string marker = findSplitMarker(settings->toolArguments);
    settings->toolArguments = argumentsForCase(settings->toolArguments, "");
    forEachSeed(stage.text, stage.file, marker, imported.problems,
                [&](StringRef ir) {
                  imported.cases.push_back(Case::of(*settings, ir).text);
                });
  }
  if (hasStage)
    return imported;
  std::string marker;
  for (const OptCommand &command : readOptCommands(text, file, host().command))
    if (marker.empty())
      marker = findSplitMarker(command.arguments);
  forEachSeed(text, file, marker, imported.problems, [&](StringRef ir) {
    imported.cases.push_back(
        StringRef(Case::of({}, ir).text).split('\n').second.str());
  });
  return imported;
}
