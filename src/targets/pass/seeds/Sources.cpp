#include "src/targets/pass/seeds/Sources.h"

#include "src/protocol/Channel.h"
#include "src/protocol/Json.h"
#include "src/support/Files.h"
#include "src/targets/pass/generate/Generate.h"
#include "src/targets/pass/generate/Material.h"
#include "src/targets/pass/generate/Snippets.h"
#include "src/targets/pass/run/Helper.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Pipeline.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

using Arguments = std::vector<std::string>;

namespace {
struct Seeds {
  /// One without a RUN line has no arguments.
  std::vector<Case> cases;
  std::vector<Arguments> commands;
};
} // namespace

static Seeds loadSeeds() {
  Seeds seeds;
  const char *folder = getenv(kSeedsVariable);
  for (const std::string &file :
       folder ? expectedToOptional(listFiles(folder)).value_or(Arguments())
              : Arguments()) {
    std::string text = expectedToOptional(readFile(file)).value_or("");
    std::optional<OwnedIR> root =
        expectedToOptional(parseIR(text, file, sharedContext()));
    if (!root)
      continue;
    Material::get().add(std::move(*root));
    Settings settings = expectedToOptional(readRunLine(text, host().command))
                            .value_or(std::nullopt)
                            .value_or(Settings());
    if (!settings.toolArguments.empty() &&
        !is_contained(seeds.commands, settings.toolArguments))
      seeds.commands.push_back(settings.toolArguments);
    seeds.cases.push_back({settings, text});
  }
  return seeds;
}

/// A helper that starts after the first call has their `Material` too.
static const Seeds &seeds() {
  static const Seeds &loaded = *new Seeds(loadSeeds());
  return loaded;
}

static bool isUpstream() { return host().command == kRollfuzzOpt; }

void passes::drawChoices(Settings &settings, Random &random) {
  settings.forceMask = random.percent(40)   ? kEveryAttempt
                       : random.percent(50) ? random.next()
                                            : random.next() & random.next();
  settings.reuse = {random.oneOf(
      {ReusePolicy::Never, ReusePolicy::BySize, ReusePolicy::OneClass})};
  if (settings.reuse->policy != ReusePolicy::Never && random.percent(50))
    settings.reuse->passOver = random.next() & random.next();
}

static Arguments argumentsFor(std::string pipeline) {
  if (!StringRef(pipeline).starts_with("builtin.module("))
    pipeline = "builtin.module(" + pipeline + ")";
  return {kPipelineFlag.str() + pipeline};
}

Settings passes::drawSettings(Random &random) {
  Settings settings;
  drawChoices(settings, random);
  const std::vector<Arguments> &commands = seeds().commands;
  if (const char *chosen = getenv(kPipelineVariable))
    settings.toolArguments = argumentsFor(chosen);
  else if (!commands.empty() && (!isUpstream() || random.percent(50)))
    settings.toolArguments = random.oneOf(commands);
  else if (isUpstream())
    settings.toolArguments = argumentsFor(drawPipeline(random));
  return settings;
}

namespace {
struct Order {
  uint64_t seed;
  /// Without either, the IR is generated.
  std::string text, donor;
  auto fields() { return std::tie(seed, text, donor); }
};
} // namespace

/// It runs in the helper, since a verifier may crash on what a mutation leaves.
static std::string serveIR(StringRef request) {
  Order order{};
  decodeLine(request, order);
  Random random(order.seed);
  return order.text.empty()    ? generateIR(random)
         : order.donor.empty() ? mutateIR(order.text, random)
                               : crossIR(order.text, order.donor, random);
}

static std::string makeIR(StringRef text, StringRef donor, Random &random) {
  constexpr unsigned kMostSeconds = 5;
  return askHelper(serveIR,
                   encodeLine(Order{random.next(), text.str(), donor.str()}),
                   kMostSeconds)
      .value_or(text.str());
}

Case passes::drawCase(Random &random) {
  if (!seeds().cases.empty() && (!isUpstream() || random.percent(80)))
    return mutateCase(random.oneOf(seeds().cases), nullptr, random);
  Settings settings = drawSettings(random);
  return Case::of(settings, makeIR("", "", random));
}

Case passes::mutateCase(const Case &base, const Case *donor, Random &random) {
  // A seed's own passes are mostly the only ones that suit it.
  int percentOtherPasses = donor ? 0 : seeds().cases.empty() ? 15 : 5;
  Settings settings = base.settings;
  if (getenv(kPipelineVariable) || settings.toolArguments.empty() ||
      !base.isWhole() || random.percent(percentOtherPasses))
    settings = drawSettings(random);
  else if (!donor && random.percent(25))
    drawChoices(settings, random);
  return Case::of(settings,
                  makeIR(base.text, donor ? donor->text : "", random));
}

Error passes::checkSources() {
  Random random(0);
  Arguments arguments = drawSettings(random).toolArguments;
  if (arguments.empty())
    return makeError(
        "there are no passes for " + host().command +
        " to run; give --seeds with RUN lines that name some, or --pipeline");
  if (Error error = checkArguments(arguments))
    return error;
  if (seeds().cases.empty() && !isUpstream() && generateIR(random).empty())
    return makeError(
        host().command +
        " lacks the dialects that rollfuzz generates; give --seeds");
  return Error::success();
}
