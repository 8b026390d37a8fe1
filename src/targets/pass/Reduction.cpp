#include "src/targets/pass/Reduction.h"

#include "src/targets/pass/generate/Shrink.h"
#include "src/targets/pass/run/Check.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Run.h"
#include "src/targets/pass/seeds/LitCommands.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

namespace {
/// The severity at which a case shows the finding, if it does.
using Check = function_ref<std::optional<Severity>(const Case &)>;

class Reduction {
public:
  Reduction(Check check, Clock::time_point deadline)
      : check(check), deadline(deadline) {}

  std::optional<Case> run(const Case &input) {
    if (!start(input))
      return std::nullopt;
    // Without its comments, a file that is split would be another input.
    if (!best.isWhole())
      return best;
    // Each check costs as much as the IR is large, so that comes first.
    shrink();
    dropFlags();
    dropPassesByHalves();
    runLeadingPasses();
    shrink();
    dropPassesByHalves();
    wasCutShort = Clock::now() >= deadline;
    return best;
  }

  Severity severity = Severity::Latent;
  bool wasCutShort = false;

private:
  /// Of a split file, it takes the first part that will do by itself.
  bool start(const Case &input) {
    Settings alone = input.settings;
    alone.toolArguments = argumentsForCase(alone.toolArguments, "");
    std::vector<Case> candidates;
    for (StringRef part :
         splitAt(input.text, findSplitMarker(input.settings.toolArguments)))
      candidates.push_back(Case::of(alone, part));
    if (!input.isWhole())
      candidates.push_back(input);
    return any_of(candidates, [&](const Case &candidate) {
      Clock::time_point before = Clock::now();
      if (before >= deadline && &candidate != &candidates.back())
        return false;
      std::optional<Severity> shown = check(candidate);
      if (!shown)
        return false;
      best = candidate;
      severity = *shown;
      // A step that starts at the deadline may take as long.
      deadline -= Clock::now() - before;
      return true;
    });
  }

  bool keeps(const Case &candidate) const {
    return Clock::now() < deadline && check(candidate) >= severity;
  }

  bool tryCase(const Case &candidate) {
    if (candidate.text == best.text || !keeps(candidate))
      return false;
    best = candidate;
    return true;
  }

  bool trySettings(function_ref<void(Settings &)> edit) {
    Settings edited = best.settings;
    edit(edited);
    return tryCase(Case::of(edited, best.text));
  }

  void shrink() {
    auto keepsIR = [&](StringRef ir) {
      return keeps(Case::of(best.settings, ir));
    };
    best = Case::of(best.settings,
                    shrinkIR(best.text, best.addsModule(), keepsIR, deadline));
  }

  void dropFlags() {
    trySettings([](Settings &each) { each.reuse.reset(); });
    trySettings([](Settings &each) { each.noRollback = false; });
    trySettings([](Settings &each) { each.forceMask = 0; });
    if (best.settings.forceMask)
      trySettings([](Settings &each) { each.forceMask = kEveryAttempt; });
  }

  size_t passCount() const { return countPasses(best.settings.toolArguments); }

  void dropPassesByHalves() {
    for (size_t length = passCount() / 2; length > 0; length /= 2) {
      for (size_t end = passCount(); end > 0 && passCount() > length;) {
        size_t first = end - std::min(end, length);
        trySettings([&](Settings &each) {
          each.toolArguments = dropPasses(each.toolArguments, first, end);
        });
        end = first;
      }
    }
  }

  /// A pass that only prepares the input can give way to its output.
  void runLeadingPasses() {
    for (size_t count = passCount(); count > 1 && Clock::now() < deadline;
         --count) {
      Settings rest = best.settings;
      rest.toolArguments = dropPasses(rest.toolArguments, 0, 1);
      std::string output =
          runHastily(dropPasses(best.settings.toolArguments, 1, count),
                     {best.text, best.file}, Plan())
              .output;
      if (output.empty() || !tryCase(Case::of(rest, output)))
        return;
    }
  }

  Check check;
  Clock::time_point deadline;
  Case best;
};
} // namespace

static std::optional<Severity> severityOf(const Finding *finding) {
  return finding ? std::optional(finding->severity) : std::nullopt;
}

static std::optional<Case> marked(std::optional<Case> reduced,
                                  bool wasCutShort) {
  if (reduced && wasCutShort)
    reduced->text.insert(reduced->text.find('\n') + 1,
                         ("// " + kLeftLarge + "\n").str());
  return reduced;
}

std::optional<Case> passes::reduceCase(const Case &input,
                                       const std::string &signature,
                                       Clock::time_point deadline,
                                       std::vector<std::string> spared) {
  auto checkInFull = [&](const Case &candidate) {
    return severityOf(
        candidate.check(CheckOptions().forSmallCase()).find(signature));
  };
  // Each step that keeps a hang waits for the timer.
  constexpr int kHastyHangMilliseconds = 25;
  int patience = Signature::parse(signature).isHang() ? kHastyHangMilliseconds
                                                      : kQuickHangMilliseconds;
  Shortcuts shortcuts{std::move(spared), signature};
  auto checkInHaste = [&](const Case &candidate) -> std::optional<Severity> {
    if (!candidate.isWhole())
      return std::nullopt;
    CheckResult result = checkHastily({candidate.text, candidate.file},
                                      candidate.settings, patience, shortcuts);
    const PassFinding *finding = result.find(signature);
    // The patterns that had to be spared once need not be found again.
    if (finding && finding->plan.kind == RunKind::Forced)
      shortcuts.spared = finding->plan.spared;
    if (finding && any_of(finding->consequences, [](StringRef line) {
          return line.contains("[sanity/hang/");
        }))
      patience = kHastyHangMilliseconds;
    return severityOf(finding);
  };

  // With so little time, a reduction can drift from a hang to a slow case.
  auto unlessOnlySlow = [&](std::optional<Case> small) -> std::optional<Case> {
    if (!small || !Signature::parse(signature).isHang())
      return small;
    CheckOptions patient;
    patient.explain = true;
    return small->check(patient).find(signature) ? small : input;
  };

  Reduction hasty(checkInHaste, deadline);
  if (std::optional<Case> small = hasty.run(input);
      small && checkInFull(*small) >= hasty.severity)
    return marked(unlessOnlySlow(small), hasty.wasCutShort);
  Reduction careful(checkInFull, deadline);
  std::optional<Case> small = unlessOnlySlow(careful.run(input));
  return marked(small, careful.wasCutShort);
}
