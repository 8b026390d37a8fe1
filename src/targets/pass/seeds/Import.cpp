#include "src/targets/pass/seeds/Import.h"

#include "src/protocol/Channel.h"
#include "src/protocol/Json.h"
#include "src/support/Files.h"
#include "src/targets/pass/Case.h"
#include "src/targets/pass/run/Helper.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Text.h"
#include "src/targets/pass/seeds/LitCommands.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

namespace {
/// IR on the way in, and on the way out either that as printed or a problem.
struct Parse {
  std::string text, file, problem;
  auto fields() { return std::tie(text, file, problem); }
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

/// One for each command that runs passes. It sets the marker of any that
/// splits.
static std::vector<Settings> readCommands(StringRef text, StringRef file,
                                          std::string &marker,
                                          std::vector<std::string> &problems) {
  auto complain = [&](Error error) {
    problems.push_back(
        (file + ": in a RUN line: " + toString(std::move(error))).str());
  };
  std::vector<Settings> named;
  if (Expected<std::optional<Settings>> own = readRunLine(text, host().command);
      !own) {
    complain(own.takeError());
  } else if (*own) {
    named.push_back(**own);
  } else {
    for (std::vector<std::string> &arguments :
         readOptCommands(text, host().command)) {
      named.emplace_back().toolArguments = std::move(arguments);
      named.back().forceMask = kEveryAttempt;
    }
  }
  std::vector<Settings> usable;
  for (Settings &settings : named) {
    if (marker.empty())
      marker = findSplitMarker(settings.toolArguments);
    settings.toolArguments = argumentsForCase(settings.toolArguments, "");
    if (getenv(kPipelineVariable))
      continue;
    if (Error error = checkArguments(settings.toolArguments))
      complain(std::move(error));
    else if (countPasses(settings.toolArguments) > 0)
      usable.push_back(settings);
  }
  return usable;
}

ImportedSeeds passes::importSeeds(StringRef text, StringRef file) {
  constexpr unsigned kMostSeconds = 20;
  text.consume_front("\xEF\xBB\xBF");
  ImportedSeeds imported;
  std::string marker;
  std::vector<Settings> commands =
      readCommands(text, file, marker, imported.problems);
  size_t line = 0;
  for (StringRef part : splitAt(text, marker)) {
    std::string place = (file + ":" + Twine(line + 1)).str();
    Parse parse{std::string(line, '\n') + part.str(), file.str()};
    line += part.count('\n');
    if (!decodeLine(
            askHelper(serveParse, encodeLine(parse), kMostSeconds).value_or(""),
            parse))
      parse.problem = place + ": the tool crashes or hangs as it parses this";
    if (!parse.problem.empty()) {
      imported.problems.push_back(parse.problem);
      continue;
    }
    if (parse.text.empty())
      continue;
    std::vector<std::string> cases;
    cases.reserve(commands.size());
    for (const Settings &settings : commands)
      cases.push_back(Case::of(settings, parse.text).text);
    if (cases.empty())
      cases.push_back(
          StringRef(Case::of({}, parse.text).text).split('\n').second.str());
    if (erase_if(cases,
                 [](StringRef each) { return each.size() > kMostSeedBytes; });
        cases.empty())
      imported.problems.push_back(place + ": a seed may have at most " +
                                  std::to_string(kMostSeedBytes) +
                                  " bytes, less its comments");
    append_range(imported.cases, cases);
  }
  return imported;
}
