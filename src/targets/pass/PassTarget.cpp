// The target `pass`, as the executor sees it.

#include "src/executor/Isolate.h"
#include "src/protocol/Channel.h"
#include "src/protocol/Json.h"
#include "src/support/Files.h"
#include "src/targets/pass/Opt.h"
#include "src/targets/pass/Reduction.h"
#include "src/targets/pass/Screening.h"
#include "src/targets/pass/generate/Shrink.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Text.h"
#include "src/targets/pass/seeds/Distance.h"
#include "src/targets/pass/seeds/Import.h"
#include "src/targets/pass/seeds/LitCommands.h"
#include "src/targets/pass/seeds/Reproducer.h"
#include "src/targets/pass/seeds/Sources.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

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
    // One in which no pass runs is counted too, as abandoned.
    log.verdict.statistics.cases = 1;
    hasFailed = log.verdict.ending == Ending::Failed;
    if (!options.thorough && !options.explain)
      noteChecked(own, log.verdict);
    if (options.explain && !log.verdict.findings.empty())
      if (std::string distance = describeDistance(own.text); !distance.empty())
        for (Finding &finding : log.verdict.findings)
          finding.details.push_back("from the seeds: " + distance);
  }

  /// Mutants of a case that fails to lower mostly fail too, and have no results
  /// to compare. A few such cases are kept, since they are what rolls back.
  bool isWorthKeeping() const override {
    constexpr uint64_t kOneIn = 4;
    return !hasFailed || xxh3_64bits(own.text) % kOneIn == 0;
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

  InputRef reduced(function_ref<bool(const Input &)> isInteresting,
                   Clock::time_point deadline) const override {
    auto keeps = [&](const Case &each) {
      return isInteresting(PassInput(each));
    };
    return of(shrinkCase(own, keeps, deadline));
  }

private:
  Case own;
  /// In its last check.
  mutable bool hasFailed = false;
};
} // namespace

/// From rollfuzz's own RUN line. An ordinary test stands for its first command
/// on itself, as a seed of the bare fuzzer or as a stored case; the engine's
/// commands take it stage by stage.
static Expected<Settings> readSettings(StringRef text, StringRef file) {
  Expected<std::optional<Settings>> named = readRunLine(text, host().command);
  if (!named)
    return named.takeError();
  if (*named)
    return **named;
  for (const OptCommand &command :
       readOptCommands(text, file, host().command)) {
    if (!command.problem.empty() || command.producer ||
        !command.inputFile.empty() || countPasses(command.arguments) == 0)
      continue;
    Settings settings;
    settings.forceMask = kEveryAttempt;
    settings.executes = true;
    settings.toolArguments = command.arguments;
    return settings;
  }
  return makeError("it names no pass of " + host().command);
}

static Expected<InputRef> readCase(StringRef text, StringRef file) {
  text.consume_front("\xEF\xBB\xBF");
  if (isBareReproducer(text)) {
    Expected<std::string> test = testOfReproducer(text, file);
    return test ? readCase(*test, file) : test.takeError();
  }
  // A seed that is plain IR gets the passes of others.
  bool isPlainIR = !text.contains("RUN:");
  // libFuzzer starts with no bytes, and those must not count as a checked case.
  if (text.trim().empty())
    return makeError(file + ":1: the file is empty");
  Random random(text.size());
  Expected<Settings> settings =
      isPlainIR ? drawSettings(random) : readSettings(text, file);
  if (Error error = settings ? checkArguments(settings->toolArguments)
                             : settings.takeError())
    return makeError(file + ": in the RUN line: " + toString(std::move(error)));
  if (isPlainIR && settings->toolArguments.empty())
    return makeError(file + ":1: no RUN line names a pass of " +
                     host().command);
  Case input{*settings, text.str(), file.str()};
  if (input.isWhole())
    if (Error error = parseIR(text, file, sharedContext(), input.addsModule())
                          .takeError())
      return std::move(error);
  if (!isPlainIR)
    return PassInput::of(input);
  input.settings.forceMask = kEveryAttempt;
  return PassInput::of(Case::of(input.settings, text));
}

/// The flags of `opt` that the campaign gives to each case.
static Expected<Settings> readCampaignFlags() {
  std::vector<std::string> words;
  if (const char *flags = getenv(kFlagsVariable); flags && *flags)
    append_range(words,
                 map_range(split(flags, '\n'), std::mem_fn(&StringRef::str)));
  words.emplace_back("--");
  return parseSettings(words);
}

/// A corpus outlives the options that it was made with.
static InputRef adoptInput(const InputRef &input) {
  static const Settings &asked = *new Settings(cantFail(readCampaignFlags()));
  const Case &own = PassInput::caseOf(*input);
  if (!own.isWhole())
    return input;
  Settings settings = own.settings;
  if (getenv(kPipelineVariable)) {
    Random random(0);
    settings.toolArguments = drawSettings(random).toolArguments;
  }
  if (getenv(kFlagsVariable)) {
    settings.noRollback |= asked.noRollback;
    settings.reportsFailures |= asked.reportsFailures;
    settings.executes = asked.executes;
    if (!asked.executes || !asked.reference.empty())
      settings.reference = asked.reference;
  }
  if (printRunLine("", settings) == printRunLine("", own.settings))
    return input;
  // Its comments may say where it came from.
  std::string text = join(split(own.text, "// RUN:"), "// run:");
  StringRef ir = text;
  if (ir.starts_with("// run:"))
    ir = ir.split('\n').second;
  return PassInput::of(
      {settings, printRunLine(host().command, settings) + ir.str(), own.file});
}

static FindingTest makeHastyTest(const std::string &signature) {
  return [test = HastyTest(signature)](const Input &input) mutable {
    return test(PassInput::caseOf(input));
  };
}

static std::vector<std::string> findCodeAtFault(const Input &input,
                                                const std::string &signature) {
  CheckOptions options;
  options.explain = true;
  Verdict verdict = explainIsolated(input, options);
  const Finding *finding = verdict.find(signature);
  return finding ? finding->brokenSteps : std::vector<std::string>();
}

/// Cases as the fuzzer draws them. Each is its text without `--execute`, its
/// text with it, and then the tool's arguments.
static Expected<std::string> sampleCases(const Request &request,
                                         const Input *) {
  Random random(1);
  std::vector<std::vector<std::string>> sample(std::stoul(request.words.at(1)));
  for (std::vector<std::string> &words : sample) {
    Case drawn = drawCase(random);
    for (bool executes : {false, true}) {
      drawn.settings.executes = executes;
      words.push_back(Case::of(drawn.settings, drawn.text).text);
    }
    append_range(words, drawn.settings.toolArguments);
  }
  return encodeLine(std::move(sample));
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
    {kStagesService,
     [](const Request &request, const Input *) -> Expected<std::string> {
       return encodeLine(readStages(request.words.at(2), request.words.at(1)));
     }},
    {"sample", sampleCases}};

const Target rollfuzz::kTarget{
    kMostSeedBytes,
    readCase,
    [](Random &random) { return PassInput::of(drawCase(random)); },
    /*hasSymptoms=*/true,
    kServices,
    runOpt,
    makeHastyTest,
    findCodeAtFault,
    /*favoursUndos=*/false,
    adoptInput};
