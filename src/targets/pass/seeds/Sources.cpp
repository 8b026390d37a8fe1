#include "src/targets/pass/seeds/Sources.h"

#include "src/protocol/Channel.h"
#include "src/protocol/Json.h"
#include "src/support/Files.h"
#include "src/targets/pass/execute/Functions.h"
#include "src/targets/pass/generate/Generate.h"
#include "src/targets/pass/generate/Material.h"
#include "src/targets/pass/generate/Mutations.h"
#include "src/targets/pass/generate/Snippets.h"
#include "src/targets/pass/run/Helper.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Run.h"
#include "src/targets/pass/seeds/Reached.h"

#include "llvm/ADT/StringExtras.h"

#include <map>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

using Arguments = std::vector<std::string>;

namespace {
/// One function of a seed, with what it needs.
struct Unit {
  /// One without a RUN line has no arguments.
  Case own;
  /// Whether its passes succeed on it, once that has been tried.
  mutable std::optional<bool> lowers;
};

struct Seeds {
  std::vector<Unit> units;
  std::vector<Arguments> commands;
  /// For each kind of op under each command, the units that have it.
  std::map<std::pair<Arguments, std::string>, std::vector<size_t>> byOp;
};
} // namespace

static void addUnit(Seeds &seeds, const Settings &settings,
                    mlir::Operation *root, std::string text) {
  for (mlir::Operation *op : mutableOpsIn(root)) {
    std::vector<size_t> &having =
        seeds
            .byOp[{settings.toolArguments, op->getName().getStringRef().str()}];
    if (having.empty() || having.back() != seeds.units.size())
      having.push_back(seeds.units.size());
  }
  seeds.units.push_back({{settings, std::move(text)}});
}

static void addUnits(Seeds &seeds, const Settings &settings,
                     mlir::Operation *root, const std::string &text) {
  // A script may be written for several functions together.
  constexpr size_t kMostForOneScript = 4;
  std::vector<mlir::Operation *> functions, scripts;
  for (mlir::Operation *function : functionsIn(root))
    (function->getName().getDialectNamespace() == "transform" ? scripts
                                                              : functions)
        .push_back(function);
  bool runsScript =
      StringRef(join(settings.toolArguments, " ")).contains("transform-");
  if (!runsScript)
    scripts.clear();
  size_t before = seeds.units.size();
  // A resource may be needed though nothing names it.
  if (!StringRef(text).contains("{-#") &&
      (!runsScript || functions.size() > kMostForOneScript))
    for (mlir::Operation *function : functions) {
      OwnedIR alone = copyAlone(function, scripts);
      if (std::string ir = printIfValid(alone.get()); !ir.empty())
        addUnit(seeds, settings, alone.get(), ir);
    }
  if (seeds.units.size() == before)
    addUnit(seeds, settings, root, text);
}

std::vector<std::string> passes::listSeedFiles() {
  const char *folder = getenv(kSeedsVariable);
  return folder ? expectedToOptional(listFiles(folder)).value_or(Arguments())
                : Arguments();
}

static Seeds loadSeeds() {
  Seeds seeds;
  for (const std::string &file : listSeedFiles()) {
    std::string text = expectedToOptional(readFile(file)).value_or("");
    std::optional<OwnedIR> root =
        expectedToOptional(parseIR(text, file, sharedContext()));
    if (!root)
      continue;
    Settings settings = expectedToOptional(readRunLine(text, host().command))
                            .value_or(std::nullopt)
                            .value_or(Settings());
    if (!settings.toolArguments.empty() &&
        !is_contained(seeds.commands, settings.toolArguments))
      seeds.commands.push_back(settings.toolArguments);
    addUnits(seeds, settings, root->get(), text);
    Material::get().add(std::move(*root));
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

Settings passes::drawSettings(Random &random) {
  Settings settings;
  drawChoices(settings, random);
  const std::vector<Arguments> &commands = seeds().commands;
  if (const char *chosen = getenv(kPipelineVariable))
    settings.toolArguments = {flagForPipeline(chosen)};
  else if (!commands.empty())
    settings.toolArguments = random.oneOf(commands);
  else if (isUpstream())
    settings.toolArguments = {flagForPipeline(drawPipeline(random))};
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
  // This helper may be older than the first use of the seeds.
  seeds();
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

/// A rare op is as likely as a common one, and so are the patterns for it.
static const Unit &drawUnit(Random &random) {
  const Seeds &all = seeds();
  if (all.byOp.empty() || random.percent(40))
    return random.oneOf(all.units);
  auto kind = std::next(all.byOp.begin(), random.below(all.byOp.size()));
  return all.units[random.oneOf(kind->second)];
}

static bool lowers(const Unit &unit) {
  if (!unit.lowers) {
    const Case &own = unit.own;
    unit.lowers =
        own.settings.toolArguments.empty() ||
        !runHastily(own.settings.toolArguments, {own.text, "seed"}, Plan())
             .output.empty();
  }
  return *unit.lowers;
}

/// A test of what the passes refuse has mutants that they refuse.
static const Case &drawSeed(Random &random) {
  const Unit &first = drawUnit(random);
  return (lowers(first) ? first : drawUnit(random)).own;
}

static Case mutantOf(const Case &base, const Case *donor, Random &random) {
  // A seed's own passes are mostly the only ones that suit it.
  int percentOtherPasses = donor ? 0 : seeds().units.empty() ? 15 : 5;
  Settings settings = base.settings;
  if (getenv(kPipelineVariable) || settings.toolArguments.empty() ||
      !base.isWhole() || random.percent(percentOtherPasses))
    settings = drawSettings(random);
  else if (!donor && random.percent(25))
    drawChoices(settings, random);
  return Case::of(settings,
                  makeIR(base.text, donor ? donor->text : "", random));
}

Case passes::drawCase(Random &random) {
  if (!seeds().units.empty() && (!isUpstream() || random.percent(95)))
    return mutantOf(drawSeed(random), nullptr, random);
  Settings settings = drawSettings(random);
  return Case::of(settings, makeIR("", "", random));
}

/// The corpus has cases of other passes than the seeds' too.
static bool isForeign(const Case &input) {
  return !seeds().commands.empty() && !getenv(kPipelineVariable) &&
         !is_contained(seeds().commands, input.settings.toolArguments);
}

static Reached &reached() {
  static Reached &all = *new Reached;
  return all;
}

void passes::noteChecked(const Case &input, const Verdict &verdict) {
  if (!seeds().units.empty() && !isForeign(input))
    reached().add(input, verdict);
}

Case passes::mutateCase(const Case &base, const Case *donor, Random &random) {
  if (const Case *rare =
          random.percent(50) ? reached().drawRare(random) : nullptr)
    return mutantOf(*rare, nullptr, random);
  if (!seeds().units.empty() && (isForeign(base) || random.percent(60)))
    return drawCase(random);
  return mutantOf(base, donor, random);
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
  if (seeds().units.empty() && !isUpstream() && generateIR(random).empty())
    return makeError(
        host().command +
        " lacks the dialects that rollfuzz generates; give --seeds");
  return Error::success();
}
