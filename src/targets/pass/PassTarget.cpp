#include "src/targets/pass/PassTarget.h"

#include "src/protocol/Channel.h"
#include "src/protocol/Json.h"
#include "src/support/ChildProcess.h"
#include "src/support/Files.h"
#include "src/targets/pass/Opt.h"
#include "src/targets/pass/generate/Generate.h"
#include "src/targets/pass/generate/Shrink.h"
#include "src/targets/pass/generate/Snippets.h"
#include "src/targets/pass/run/Check.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Run.h"
#include "src/targets/pass/run/Text.h"
#include "src/targets/pass/track/Guidance.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

/// The pipeline, if the arguments are that and nothing else.
static std::optional<StringRef> solePipeline(const Settings &settings) {
  StringRef word = settings.toolArguments.size() == 1
                       ? settings.toolArguments[0]
                       : StringRef();
  if (word.consume_front(kPipelineFlag) && word.starts_with("builtin.module("))
    return word;
  return std::nullopt;
}

/// The passes of a sole pipeline, each with its options or nested passes.
static SmallVector<std::string> passesIn(StringRef pipeline) {
  SmallVector<std::string> passes(1);
  int depth = 0;
  for (char c : pipeline.split('(').second.rsplit(')').first) {
    depth += (c == '(' || c == '{') - (c == ')' || c == '}');
    if (c == ',' && depth == 0)
      passes.emplace_back();
    else
      passes.back() += c;
  }
  return passes;
}

static bool addsModule(const Settings &settings) {
  return none_of(settings.toolArguments, [](StringRef word) {
    return word.ltrim('-') == "no-implicit-module";
  });
}

/// Whether the text is one piece of valid IR, rather than a test that is split
/// or expects errors.
static bool isWhole(const Settings &settings) {
  return argumentsForCase(settings.toolArguments, "") == settings.toolArguments;
}

static void drawChoices(Settings &settings, Random &random) {
  settings.forceMask = random.percent(40)   ? kEveryAttempt
                       : random.percent(50) ? random.next()
                                            : random.next() & random.next();
  settings.reuse = {random.oneOf(
      {ReusePolicy::Never, ReusePolicy::BySize, ReusePolicy::OneClass})};
  if (settings.reuse->policy != ReusePolicy::Never && random.percent(50))
    settings.reuse->passOver = random.next() & random.next();
}

/// The pipeline of `fuzz --pipeline`, if that was given, goes to every new and
/// mutated case, and to seed files that have no RUN line.
static void drawPasses(Settings &settings, Random &random) {
  const char *chosen = getenv(kPipelineVariable);
  std::string pipeline = chosen ? chosen : drawPipeline(random);
  if (!StringRef(pipeline).starts_with("builtin.module("))
    pipeline = "builtin.module(" + pipeline + ")";
  settings.toolArguments = {kPipelineFlag.str() + pipeline};
}

static Settings drawSettings(Random &random) {
  Settings settings;
  drawChoices(settings, random);
  drawPasses(settings, random);
  return settings;
}

namespace {
/// It keeps the text as it was given, so that reports name the file's lines.
class PassInput : public Input {
public:
  PassInput(Settings settings, std::string text, std::string file)
      : settings(std::move(settings)), text(std::move(text)),
        file(std::move(file)) {}

  static InputRef of(const Settings &settings, StringRef ir) {
    return std::make_shared<PassInput>(
        settings, printRunLine(host().command, settings) + ir.str(),
        "case.mlir");
  }

  std::string print() const override { return text; }

  void check(FindingLog &log) const override {
    if (std::optional<StringRef> pipeline = solePipeline(settings))
      return checkWith(cantFail(toolForPipeline(*pipeline)), log);
    // A process can parse mlir-opt's arguments only once, and a worker's next
    // case may have others.
    struct Result {
      Verdict &verdict;
      std::string counters;
      auto fields() { return std::tie(verdict, counters); }
    } result{log.verdict};
    ChildProcess child([&] {
      checkWith(toolForArguments(settings.toolArguments), log);
      result.counters = exportCounters();
      ChildProcess::send(encodeLine(result));
    });
    if (!decodeLine(child.wait().result, result))
      report_fatal_error("the process that checks a case has died");
    importCounters(result.counters);
  }

  InputRef mutated(Random &random) const override {
    Settings changed = getenv(kPipelineVariable) || !solePipeline(settings) ||
                               random.percent(15)
                           ? drawSettings(random)
                           : settings;
    if (random.percent(25))
      drawChoices(changed, random);
    return of(changed, mutateIR(text, random));
  }

  InputRef crossedWith(const Input &donor, Random &random) const override {
    return of(settings, crossIR(text, donor.print(), random));
  }

  InputRef rescheduled(Random &random) const override {
    Settings changed = settings;
    drawChoices(changed, random);
    return makeCase(changed, text);
  }

  InputRef
  shrunk(function_ref<bool(const Input &)> isInteresting) const override {
    if (InputRef part = findPart(isInteresting))
      return part->shrunk(isInteresting);
    Settings best = settings;
    auto trySettings = [&](function_ref<void(Settings &)> edit) {
      Settings edited = best;
      edit(edited);
      if (printRunLine("", edited) != printRunLine("", best) &&
          isInteresting(*makeCase(edited, text)))
        best = edited;
    };
    trySettings([](Settings &each) { each.reuse.reset(); });
    trySettings([](Settings &each) { each.noRollback = false; });
    trySettings([](Settings &each) { each.forceMask = 0; });
    if (best.forceMask)
      trySettings([](Settings &each) { each.forceMask = kEveryAttempt; });
    auto passesOf = [](const Settings &each) {
      return passesIn(solePipeline(each).value_or(""));
    };
    for (size_t at = passesOf(best).size();
         at-- > 0 && passesOf(best).size() > 1;)
      trySettings([&](Settings &each) {
        SmallVector<std::string> passes = passesOf(each);
        passes.erase(passes.begin() + at);
        each.toolArguments = {kPipelineFlag.str() + "builtin.module(" +
                              join(passes, ",") + ")"};
      });
    std::string small = shrinkIR(text, addsModule(best), [&](StringRef ir) {
      return isInteresting(*of(best, ir));
    });
    // Without its comments, a file that is split would be another input.
    if (small == text && !isWhole(settings))
      return std::make_shared<PassInput>(*this);
    return makeCase(best, small);
  }

private:
  void checkWith(const Tool &tool, FindingLog &log) const {
    Settings asked = settings;
    if (log.options.reuse != ReuseRuns::AsNamed)
      asked.reuse = {log.options.reuse == ReuseRuns::Never
                         ? ReusePolicy::Never
                         : ReusePolicy::OneClass};
    CheckResult result = checkPasses(tool, {text, file}, asked, log.options,
                                     /*isVisible=*/false);
    for (const PassFinding &finding : result.findings) {
      log.verdict.findings.push_back(finding);
      if (log.options.explain)
        errs() << finding.sanitizerReport;
    }
    log.verdict.statistics = result.tally.statistics;
    log.verdict.withoutRollback = result.withoutRollback;
    result.conclude(log.verdict, log.options.known);
  }

  /// The first part of a split file that will do by itself, or null.
  InputRef findPart(function_ref<bool(const Input &)> isInteresting) const {
    if (isWhole(settings))
      return nullptr;
    Settings alone = settings;
    alone.toolArguments = argumentsForCase(settings.toolArguments, "");
    for (StringRef part : splitAt(text, "// -----"))
      if (InputRef input = makeCase(alone, part); isInteresting(*input))
        return input;
    return nullptr;
  }

  Settings settings;
  std::string text, file;
};
} // namespace

InputRef passes::makeCase(const Settings &settings, StringRef ir) {
  std::string text;
  if (ir.starts_with("ML\xEFR")) {
    if (std::optional<OwnedIR> root = expectedToOptional(
            parseIR(ir, "case", sharedContext(), addsModule(settings))))
      text = printIfValid(root->get());
  } else {
    for (StringRef line : split(ir, '\n'))
      if (!line.trim().empty() && !line.ltrim().starts_with("//"))
        text += line.rtrim().str() + '\n';
  }
  return PassInput::of(settings, text);
}

/// A mistake in mlir-opt's arguments ends the process that parses them.
static Error checkArguments(const Settings &settings) {
  if (std::optional<StringRef> pipeline = solePipeline(settings))
    return toolForPipeline(*pipeline).takeError();
  return runApart(
             [&] { return toolForArguments(settings.toolArguments).inputPath; })
      .takeError();
}

static Expected<InputRef> readCase(StringRef text, StringRef file) {
  text.consume_front("\xEF\xBB\xBF");
  auto inFile = [&](Error error) {
    return makeError(file + ": in the RUN line: " + toString(std::move(error)));
  };
  Expected<std::optional<Settings>> named = readRunLine(text);
  if (!named)
    return inFile(named.takeError());
  Random random(text.size());
  Settings settings = named->value_or(drawSettings(random));
  if (Error error = checkArguments(settings))
    return *named ? inFile(std::move(error)) : std::move(error);
  if (Error error = isWhole(settings) ? parseIR(text, file, sharedContext(),
                                                addsModule(settings))
                                            .takeError()
                                      : Error::success())
    return std::move(error);
  if (!*named) {
    settings.forceMask = kEveryAttempt;
    return makeCase(settings, text);
  }
  return std::make_shared<PassInput>(settings, text.str(), file.str());
}

static constexpr Service kServices[] = {
    {"--pipeline", [](const Request &, const Input *) -> Expected<std::string> {
       Expected<InputRef> input = readCase("", "--pipeline");
       return input ? Expected<std::string>("") : input.takeError();
     }}};

const Target rollfuzz::kTarget{kMaxTextBytes,
                               readCase,
                               [](Random &random) {
                                 return PassInput::of(drawSettings(random),
                                                      generateIR(random));
                               },
                               /*hasSymptoms=*/false,
                               kServices,
                               runOpt};
