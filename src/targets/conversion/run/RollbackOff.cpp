#include "src/targets/conversion/run/RollbackOff.h"

#include "src/targets/conversion/run/Run.h"

using namespace rollfuzz;

namespace {
/// Ends the run where the case itself breaks the rules of the mode.
class RuleKeeper : public Spectator {
public:
  explicit RuleKeeper(bool isDetached) : isDetached(isDetached) {}

  void attemptBegins(const PlainIR &, Id, int pattern) override {
    attempts.push_back({pattern / 2, calls});
  }
  void callBegins(const PlainIR &model, const Call &call, Id, Id, Id) override {
    calls += call.kind != CallKind::Remap;
    if (isDetached && model.ops.front().erased)
      stop("the root would be freed at once, while its owner still holds it");
  }
  void attemptEnds(bool kept, bool) override {
    auto [pattern, callsBefore] = attempts.pop_back_val();
    if (!kept && calls != callsBefore)
      stop("the case needs rollback: pattern " + std::to_string(pattern) +
           " fails after it has changed the IR");
  }

  std::string breach;

private:
  [[noreturn]] void stop(std::string why) {
    breach = std::move(why);
    FindingLog::finishEarly();
  }

  const bool isDetached;
  llvm::SmallVector<std::pair<int, int>> attempts;
  int calls = 0;
};
} // namespace

void rollfuzz::runWithRollbackOff(Case input, FindingLog &log) {
  for (PatternRecipe &pattern : input.patterns)
    pattern.rehearse.reset();
  RuleKeeper keeper(input.options.detached);
  RunSettings settings;
  settings.allowRollback = false;
  settings.spectator = &keeper;
  RunRecord record = runConversion(input, settings, log);
  std::string &text = log.verdict.withoutRollback;
  if (log.root()) {
    if (record.gaveUp)
      text = "the case needs rollback: MLIR aborts, by design, at a result "
             "that it cannot legalize";
  } else if (record.output)
    text = std::string("nothing crashes, and the conversion ") +
           (record.output->succeeded ? "succeeds" : "fails");
  else if (!keeper.breach.empty())
    text = keeper.breach;
  else
    text = std::string("the case cannot be run that way") +
           (record.needsRollback
                ? std::string(", as ") + record.needsRollback->explanation
                : "");
}
