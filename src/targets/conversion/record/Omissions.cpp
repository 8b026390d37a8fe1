// Remarks on the patterns and actions of a case that a run did not get to, so
// that a clean result is never taken for a test of them.

#include "src/protocol/Remarks.h"
#include "src/targets/conversion/run/Events.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace rollfuzz;
using namespace rollfuzz::events;
using llvm::enumerate;
using llvm::formatv;
using llvm::none_of;

static std::string whyNeverOffered(const Case &input,
                                   const PatternRecipe &pattern) {
  if (pattern.root && none_of(input.payload.ops, [&](const PlainOp &op) {
        return op.kind == pattern.root;
      }))
    return formatv("the input has no {0}, and no new one reached the pattern",
                   nameIn(kOpNames, *pattern.root));
  if (pattern.pdl != Pdl::None)
    return "each op that it matches was legal, went to another pattern, had "
           "operands or results that its kind of PDL pattern cannot take, or "
           "came after the conversion had failed";
  return "each op that it matches was legal, went to another pattern, had an "
         "operand that does not convert, or came after the conversion had "
         "failed";
}

namespace {
struct Omissions : OnRun<GuardFails, BodyBegins, ActionPlanned, RunFinishes> {
  struct ActionCount {
    int performed = 0, skipped = 0;
    const char *firstObstacle = nullptr;
  };
  struct PatternCount {
    bool hasRun = false, failedGuard = false;
    std::vector<ActionCount> actions;
  };

  PatternCount &current() { return counts[run.attempts.back().pattern / 2]; }

  void on(const GuardFails &) override { current().failedGuard = true; }
  void on(const BodyBegins &) override {
    current().hasRun = true;
    current().actions.resize(run.attempts.back().recipe->actions.size());
  }

  void on(const ActionPlanned &planned) override {
    ActionCount &count =
        current().actions[&planned.action -
                          run.attempts.back().recipe->actions.data()];
    ++(planned.obstacle ? count.skipped : count.performed);
    if (!count.firstObstacle)
      count.firstObstacle = planned.obstacle;
  }

  void on(const RunFinishes &finish) override {
    std::vector<std::string> &lines = run.log.verdict.remarks;
    for (auto [number, count] : enumerate(counts)) {
      const PatternRecipe &pattern = run.input.patterns[number];
      if (!count.hasRun) {
        lines.push_back(formatv(
            "{0}pattern {1}: {2}", kNeverTried, number,
            count.failedGuard  ? "no op was in the state that `when` asks for"
            : finish.hasOutput ? whyNeverOffered(run.input, pattern)
                               : "the run ended first"));
        continue;
      }
      for (auto [position, action] : enumerate(count.actions)) {
        if (action.performed > 0 && action.skipped == 0)
          continue;
        std::string line =
            formatv("skipped: pattern {0}, action {1} ({2})", number, position,
                    pattern.actions[position].name);
        if (action.performed > 0)
          line += formatv(", {0} of {1} times", action.skipped,
                          action.skipped + action.performed);
        lines.push_back(line + ": " +
                        (action.skipped > 0 ? action.firstObstacle
                                            : "the pattern ended before it"));
      }
    }
  }

  std::vector<PatternCount> counts{run.input.patterns.size()};
};
} // namespace

static InEachRun<Omissions> omissions([](const RunState &run) {
  return run.settings.primary && run.log.options.explain;
});
