// The target `pass`, as the executor sees it.

#include "src/executor/Isolate.h"
#include "src/protocol/Json.h"
#include "src/support/Files.h"
#include "src/targets/pass/Opt.h"
#include "src/targets/pass/Reduction.h"
#include "src/targets/pass/Screening.h"
#include "src/targets/pass/generate/Shrink.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Text.h"
#include "src/targets/pass/seeds/Import.h"
#include "src/targets/pass/seeds/LitCommands.h"
#include "src/targets/pass/seeds/Sources.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

namespace {
class PassInput : public Input {
public:
  explicit PassInput(Case own) : own(std::move(own)) {}

  static InputRef of(Case own) {
    return std::make_shared<PassInput>(std::move(own));
  }
  static const Case &caseOf(const Input &input) {
    return static_cast<const PassInput &>(input).own;
  }

  std::string print() const override { return own.text; }

  void check(FindingLog &log) const override {
    const CheckOptions &options = log.options;
    log.verdict = options.thorough || options.explain ? own.check(options)
                                                      : screen(own, options);
    if (StringRef(own.text).contains(kLeftLarge))
      log.verdict.remarks.push_back(kLeftLarge.str());
  }

  InputRef mutated(Random &random) const override {
    return of(mutateCase(own, nullptr, random));
  }

  InputRef crossedWith(const Input &donor, Random &random) const override {
    return of(mutateCase(own, &caseOf(donor), random));
  }

  InputRef rescheduled(Random &random) const override {
    Settings changed = own.settings;
    drawChoices(changed, random);
    return of(Case::of(changed, own.text));
  }

  InputRef
  shrunk(function_ref<bool(const Input &)> isInteresting) const override {
    auto keeps = [&](StringRef ir) {
      return isInteresting(PassInput(Case::of(own.settings, ir)));
    };
    return of(Case::of(own.settings, shrinkIR(own.text, own.addsModule(), keeps,
                                              Clock::time_point::max())));
  }

private:
  Case own;
};
} // namespace

/// From rollfuzz's own RUN line, or else from the first of an ordinary test's
/// that names passes.
static Expected<std::optional<Settings>> readSettings(StringRef text) {
  Expected<std::optional<Settings>> named = readRunLine(text, host().command);
  if (!named || *named)
    return named;
  for (const std::vector<std::string> &arguments :
       readOptCommands(text, host().command)) {
    if (countPasses(arguments) == 0)
      continue;
    Settings settings;
    settings.forceMask = kEveryAttempt;
    settings.toolArguments = arguments;
    return settings;
  }
  return std::nullopt;
}

static Expected<InputRef> readCase(StringRef text, StringRef file) {
  text.consume_front("\xEF\xBB\xBF");
  auto inFile = [&](Error error) {
    return makeError(file + ": in the RUN line: " + toString(std::move(error)));
  };
  Expected<std::optional<Settings>> named = readSettings(text);
  if (!named)
    return inFile(named.takeError());
  Random random(text.size());
  Case input{named->value_or(drawSettings(random)), text.str(), file.str()};
  if (!*named && input.settings.toolArguments.empty())
    return makeError(file + ":1: no RUN line names a pass of " +
                     host().command);
  if (Error error = checkArguments(input.settings.toolArguments))
    return *named ? inFile(std::move(error)) : std::move(error);
  if (input.isWhole())
    if (Error error = parseIR(text, file, sharedContext(), input.addsModule())
                          .takeError())
      return std::move(error);
  if (*named)
    return PassInput::of(input);
  input.settings.forceMask = kEveryAttempt;
  return PassInput::of(Case::of(input.settings, text));
}

static InputRef reduceInput(const Input &input, const std::string &signature,
                            Clock::time_point deadline) {
  std::optional<Case> small =
      reduceCase(PassInput::caseOf(input), signature, deadline);
  return small ? PassInput::of(*small) : nullptr;
}

static std::vector<std::string> findCodeAtFault(const Input &input,
                                                const std::string &signature) {
  CheckOptions options;
  options.explain = true;
  Verdict verdict = explainIsolated(input, options);
  const Finding *finding = verdict.find(signature);
  return finding ? finding->brokenSteps : std::vector<std::string>();
}

static constexpr Service kServices[] = {
    {kReadyService,
     [](const Request &, const Input *) -> Expected<std::string> {
       if (Error error = checkSources())
         return std::move(error);
       return "";
     }},
    {kImportService,
     [](const Request &request, const Input *) -> Expected<std::string> {
       return encodeLine(importSeeds(request.words.at(2), request.words.at(1)));
     }},
    {kArgumentsService,
     [](const Request &, const Input *input) -> Expected<std::string> {
       return encodeLine(PassInput::caseOf(*input).settings.toolArguments);
     }}};

const Target rollfuzz::kTarget{
    kMostSeedBytes,
    readCase,
    [](Random &random) { return PassInput::of(drawCase(random)); },
    /*hasSymptoms=*/true,
    kServices,
    runOpt,
    reduceInput,
    findCodeAtFault};
