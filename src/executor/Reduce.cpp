#include "src/executor/Reduce.h"

#include "src/executor/Isolate.h"

using namespace rollfuzz;

static std::optional<Severity> severityIn(const Verdict &verdict,
                                          const std::string &signature) {
  const Finding *finding = verdict.find(signature);
  return finding ? std::optional(finding->severity) : std::nullopt;
}

static CheckOptions optionsFor(const llvm::StringSet<> &known, bool thorough,
                               ReuseRuns reuse = ReuseRuns::AsNamed) {
  CheckOptions options = CheckOptions::inFull(known, reuse).forSmallCase();
  options.thorough = thorough;
  return options;
}

namespace {
struct Showing {
  CheckOptions options;
  std::optional<Severity> severity;
};
} // namespace

/// Of the checks that show the worst harm, or harm that is `enough`, the
/// narrowest.
static Showing findNarrowest(const Input &input, const std::string &signature,
                             const llvm::StringSet<> &known,
                             std::optional<Severity> enough = std::nullopt) {
  Showing best;
  for (const CheckOptions &wider :
       {optionsFor(known, false), optionsFor(known, true, ReuseRuns::Forced),
        optionsFor(known, true)}) {
    auto severity = severityIn(checkIsolated(input, wider), signature);
    if (severity > best.severity)
      best = {wider, severity};
    if (enough && severity >= enough)
      break;
  }
  return best;
}

InputRef rollfuzz::reduce(const InputRef &input, const std::string &signature,
                          const llvm::StringSet<> &known,
                          Clock::time_point deadline) {
  auto testWith = [&](const CheckOptions &options) -> FindingTest {
    return [&signature, options](const Input &candidate) {
      return severityIn(checkIsolated(candidate, options), signature);
    };
  };
  // If `least` is not set, the first case that shows the finding sets it.
  auto shrink = [&](const FindingTest &test, std::optional<Severity> &least) {
    return input->reduced(
        [&](const Input &candidate) {
          std::optional<Severity> shown = test(candidate);
          if (!least)
            least = shown;
          return shown && shown >= least;
        },
        deadline);
  };
  CheckOptions impatient = optionsFor(known, true);
  impatient.hangMilliseconds = kHastyHangMilliseconds;
  if (kTarget.makeHastyTest || Signature::parse(signature).isHang()) {
    std::optional<Severity> least;
    InputRef small =
        shrink(kTarget.makeHastyTest ? kTarget.makeHastyTest(signature)
                                     : testWith(impatient),
               least);
    if (least &&
        findNarrowest(*small, signature, known, least).severity >= least)
      return small;
  }
  Showing sure = findNarrowest(*input, signature, known);
  return sure.severity ? shrink(testWith(sure.options), sure.severity)
                       : nullptr;
}

/// Null if the search finds no harm.
static InputRef escalate(const InputRef &input, const std::string &signature,
                         const llvm::StringSet<> &known,
                         Clock::time_point deadline) {
  // A crash cuts a round short, so it takes less of the budget.
  constexpr int kTriesPerRound = 600, kFullRoundCost = 10;
  int budget = 5 * kFullRoundCost;
  CheckOptions options = optionsFor(known, true, ReuseRuns::Forced);
  options.stopsBeforeKnown = true;
  InputRef worst;
  for (int round = 0; budget > 0 && Clock::now() < deadline; ++round) {
    Random random(round);
    std::vector<InputRef> carriers{input};
    InputRef tried;
    int tries = 0;
    auto next = [&](const Verdict *verdict) -> InputRef {
      auto severity = verdict ? severityIn(*verdict, signature) : std::nullopt;
      if (severity > Severity::Latent || ++tries > kTriesPerRound)
        return nullptr;
      if (severity)
        carriers.push_back(tried);
      return tried =
                 random.oneOf(carriers)->mutated(random)->rescheduled(random);
    };
    std::string text;
    auto severity = severityIn(searchIsolated(next, options, text), signature);
    budget -= severity == Severity::Crash ? 1 : kFullRoundCost;
    if (severity <= Severity::Latent ||
        (worst && severity != Severity::WrongIR))
      continue;
    worst = llvm::cantFail(kTarget.read(text, "an escalated case"));
    if (severity == Severity::WrongIR)
      break;
  }
  return worst;
}

InputRef rollfuzz::worsen(const InputRef &reduced, const std::string &signature,
                          const llvm::StringSet<> &known,
                          Clock::time_point deadline) {
  auto severityOf = [&](const InputRef &tried, bool thorough) {
    return severityIn(checkIsolated(*tried, optionsFor(known, thorough)),
                      signature);
  };
  // What a real pattern does has no other harm to search for.
  if (Oracle oracle = Signature::parse(signature).oracle;
      oracle == Oracle::Pattern || oracle == Oracle::NoRollback ||
      oracle == Oracle::Accepted)
    return reduced;
  // A finding that is itself a crash has nothing worse to show.
  if (severityOf(reduced, /*thorough=*/false) > Severity::Latent)
    return reduced;
  std::optional<Severity> shown = severityOf(reduced, /*thorough=*/true);
  if (shown == Severity::WrongIR)
    return reduced;
  // The search leaves time to reduce what it finds.
  Clock::time_point now = Clock::now();
  InputRef worse =
      escalate(reduced, signature, known, now + (deadline - now) / 2);
  if (!worse || severityOf(worse, /*thorough=*/true) <= shown)
    return reduced;
  worse = reduce(worse, signature, known, deadline);
  return worse ? worse : reduced;
}
