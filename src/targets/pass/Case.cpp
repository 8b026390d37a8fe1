#include "src/targets/pass/Case.h"

#include "src/protocol/Json.h"
#include "src/support/ChildProcess.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Run.h"
#include "src/targets/pass/run/Source.h"
#include "src/targets/pass/run/Text.h"
#include "src/targets/pass/seeds/Reproducer.h"
#include "src/targets/pass/track/Guidance.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

Case Case::of(Settings settings, StringRef ir) {
  std::optional<Reproducer> reproducer =
      isReproducer(ir) ? expectedToOptional(readReproducer(ir, ""))
                       : std::nullopt;
  if (reproducer) {
    ir = reproducer->ir;
    if (any_of(settings.toolArguments, isReproducerFlag)) {
      erase_if(settings.toolArguments, isReproducerFlag);
      append_range(settings.toolArguments, reproducer->arguments);
    }
  }
  Case made{settings, printRunLine(host().command, settings), "case.mlir"};
  if (isBytecode(ir)) {
    if (std::optional<OwnedIR> root = expectedToOptional(
            parseIR(ir, "case", sharedContext(), made.addsModule())))
      made.text += printIfValid(root->get());
  } else {
    for (StringRef line : split(ir, '\n'))
      if (!line.trim().empty() && !line.ltrim().starts_with("//"))
        made.text.append(line.rtrim()).push_back('\n');
  }
  return made;
}

bool Case::addsModule() const {
  return none_of(settings.toolArguments, [](StringRef word) {
    return word.ltrim('-') == "no-implicit-module";
  });
}

bool Case::isWhole() const {
  return argumentsForCase(settings.toolArguments, "") == settings.toolArguments;
}

static Verdict checkHere(const Case &input, const CheckOptions &options) {
  Settings asked = input.settings;
  if (options.reuse != ReuseRuns::AsNamed)
    asked.reuse = {options.reuse == ReuseRuns::Never ? ReusePolicy::Never
                                                     : ReusePolicy::OneClass};
  const Tool &tool = toolForArguments(asked.toolArguments);
  CheckResult result =
      checkPasses(tool, {input.text, input.file}, asked, options,
                  /*isVisible=*/false);
  for (PassFinding &finding : result.findings) {
    if (!options.explain)
      continue;
    findSource(finding, tool, input.file);
    errs() << finding.sanitizerReport;
  }
  return result.asVerdict(options.known);
}

Verdict Case::check(const CheckOptions &options) const {
  struct Result {
    Verdict verdict;
    std::string counters;
    auto fields() { return std::tie(verdict, counters); }
  } result;
  // mlir-opt's arguments are global, and a worker's next case has others.
  ChildProcess child([&] {
    result.verdict = checkHere(*this, options);
    result.counters = exportCounters();
    ChildProcess::send(encodeLine(result));
  });
  if (!decodeLine(child.wait().result, result))
    report_fatal_error("the process that checks a case has died");
  importCounters(result.counters);
  return result.verdict;
}

Error passes::checkArguments(const std::vector<std::string> &arguments) {
  static StringSet<> sound;
  std::string key = join(arguments, "\n");
  if (sound.contains(key))
    return Error::success();
  Expected<const Tool *> quick = findQuickTool(argumentsForCase(arguments, ""));
  if (!quick)
    return quick.takeError();
  // A mistake ends the process that parses them.
  if (!*quick)
    if (Error error = runApart([&] {
                        return toolForArguments(arguments).inputPath;
                      }).takeError())
      return error;
  sound.insert(key);
  return Error::success();
}
