#include "src/targets/pass/Reduction.h"

#include "src/executor/Isolate.h"
#include "src/executor/Reduce.h"
#include "src/targets/pass/generate/Shrink.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Run.h"
#include "src/targets/pass/seeds/LitCommands.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

namespace {
class Reduction {
public:
  Reduction(function_ref<bool(const Case &)> isInteresting,
            Clock::time_point deadline)
      : isInteresting(isInteresting), deadline(deadline) {}

  Case run(const Case &input) {
    // Without its comments, a file that is split would be another input.
    if (!start(input) || !best.isWhole())
      return input;
    // Each check costs as much as the IR is large, so that comes first.
    shrink();
    dropFlags();
    dropPassesByHalves();
    runLeadingPasses();
    shrink();
    dropPassesByHalves();
    if (Clock::now() >= deadline)
      best.text.insert(best.text.find('\n') + 1,
                       ("// " + kLeftLarge + "\n").str());
    return best;
  }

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
      if (!isInteresting(candidate))
        return false;
      best = candidate;
      // A step that starts at the deadline may take as long.
      deadline -= Clock::now() - before;
      return true;
    });
  }

  bool keeps(const Case &candidate) const {
    return Clock::now() < deadline && isInteresting(candidate);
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
    if (best.settings.reference.empty())
      trySettings([](Settings &each) { each.executes = false; });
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

  function_ref<bool(const Case &)> isInteresting;
  Clock::time_point deadline;
  Case best;
};
} // namespace

Case passes::shrinkCase(const Case &input,
                        function_ref<bool(const Case &)> isInteresting,
                        Clock::time_point deadline) {
  return Reduction(isInteresting, deadline).run(input);
}

HastyTest::HastyTest(const std::string &signature)
    : shortcuts{{}, signature},
      patience(Signature::parse(signature).isHang() ? kHastyHangMilliseconds
                                                    : kQuickHangMilliseconds) {}

std::optional<Severity> HastyTest::operator()(const Case &candidate) {
  if (!candidate.isWhole())
    return std::nullopt;
  CheckResult result = checkHastily({candidate.text, candidate.file},
                                    candidate.settings, patience, shortcuts);
  const PassFinding *finding = result.find(shortcuts.goal);
  if (!finding)
    return std::nullopt;
  // A function that returns its wrong result must go on doing so.
  bool returns = !is_contained(finding->details, kMadeToReturn);
  if (hasReturned && !returns)
    return std::nullopt;
  hasReturned = returns;
  // The patterns that had to be spared once need not be found again.
  if (finding->plan.kind == RunKind::Forced)
    shortcuts.spared = finding->plan.spared;
  if (any_of(finding->consequences,
             [](StringRef line) { return line.contains("[sanity/hang/"); }))
    patience = kHastyHangMilliseconds;
  return finding->severity;
}

std::string passes::reduceCase(const Case &input, const std::string &signature,
                               Clock::time_point deadline) {
  std::optional<InputRef> read =
      expectedToOptional(kTarget.read(input.text, input.file));
  InputRef small =
      read ? reduce(*read, signature, StringSet<>(), deadline) : nullptr;
  if (!small || !Signature::parse(signature).isHang())
    return small ? small->print() : "";
  // With so little time, a reduction can drift from a hang to a slow case.
  CheckOptions patient;
  patient.explain = true;
  return checkIsolated(*small, patient).find(signature) ? small->print()
                                                        : input.text;
}
