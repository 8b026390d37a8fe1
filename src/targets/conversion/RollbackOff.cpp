#include "src/targets/conversion/RollbackOff.h"

#include "src/targets/conversion/run/Events.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
/// Ends the run where the case itself breaks the rules of the mode.
class RuleKeeper : Subscriber<AttemptBegins, CallBegins, AttemptEnds> {
public:
  std::string breach;

private:
  void on(const AttemptBegins &) override { callsBefore.push_back(calls); }
  void on(const CallBegins &begins) override {
    calls += begins.call.kind != CallKind::Remap;
    const RunState &run = currentRun();
    if (run.input.options.detached && run.model.ops.front().erased)
      stop("the root would be freed at once, while its owner still holds it");
  }
  void on(const AttemptEnds &ends) override {
    if (callsBefore.pop_back_val() != calls && !ends.kept)
      stop("the case needs rollback: pattern " +
           std::to_string(currentRun().attempts.back().pattern / 2) +
           " fails after it has changed the IR");
  }

  [[noreturn]] void stop(std::string why) {
    breach = std::move(why);
    FindingLog::finishEarly();
  }

  llvm::SmallVector<int> callsBefore;
  int calls = 0;
};
} // namespace

void rollfuzz::runWithRollbackOff(Case input, FindingLog &log) {
  for (PatternRecipe &pattern : input.patterns)
    pattern.rehearse.reset();
  RuleKeeper keeper;
  RunSettings settings;
  settings.allowRollback = false;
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
