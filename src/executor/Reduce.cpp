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

InputRef rollfuzz::reduce(const InputRef &input, const std::string &signature,
                          const llvm::StringSet<> &known,
                          Clock::time_point deadline) {
  if (kTarget.reduce)
    return kTarget.reduce(*input, signature, deadline);
  // Of the checks that show the worst harm, the narrowest is kept satisfied.
  CheckOptions options;
  std::optional<Severity> worst;
  for (const CheckOptions &wider :
       {optionsFor(known, false), optionsFor(known, true, ReuseRuns::Forced),
        optionsFor(known, true)}) {
    auto severity = severityIn(checkIsolated(*input, wider), signature);
    if (severity > worst) {
      worst = severity;
      options = wider;
    }
  }
  if (!worst)
    return nullptr;
  auto keeps = [&](const Input &candidate, const CheckOptions &how) {
    return severityIn(checkIsolated(candidate, how), signature) >= worst;
  };
  auto shrink = [&](const CheckOptions &how) {
    return input->shrunk([&](const Input &candidate) {
      return Clock::now() < deadline && keeps(candidate, how);
    });
  };
  // Each step that keeps a hang waits for the timer. A short one may take a
  // slow case for a hang, so its result has to pass the usual one too.
  if (Signature::parse(signature).isHang()) {
    constexpr int kHastyMilliseconds = 25;
    CheckOptions hasty = options;
    hasty.hangMilliseconds = kHastyMilliseconds;
    if (InputRef small = shrink(hasty); keeps(*small, options))
      return small;
  }
  return shrink(options);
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
