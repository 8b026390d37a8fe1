// Writes the run's `Trace`, whose lines are also the clock of its steps.

#include "src/targets/conversion/actions/Describe.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/run/PatternNumber.h"
#include "src/targets/conversion/run/Runner.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct Narrator : OnRun<AttemptBegins, ActionPlanned, CallBegins, CastIsMade,
                        AttemptEnds, FolderSucceeds, FoldReplaces, UndoBegins,
                        CommitStarts, DriverAborts> {
  /// A finding's steps end with the one in which it was made.
  Narrator() { hearFirst(); }

  void say(function_ref<std::string()> text, size_t outdent = 0) const {
    run.trace.add(run.attempts.size() - outdent, text);
  }

  void on(const AttemptBegins &begins) override {
    say(
        [&] {
          return "try " + patternName(run.input, run.attempts.back().pattern) +
                 " on " + run.trace.nameOf(begins.op);
        },
        /*outdent=*/1);
  }
  void on(const ActionPlanned &planned) override {
    if (planned.obstacle)
      say([&] {
        return "skipped " + planned.action.name + ": " + planned.obstacle;
      });
  }
  void on(const CallBegins &begins) override {
    say([&] { return describeCall(run.model, begins.call, begins.made); });
  }
  void on(const CastIsMade &made) override {
    say([&] {
      Addresses inputs;
      for (Value input : made.cast->getOperands())
        inputs.push_back(input.getImpl());
      return "the driver casts (" + run.trace.namesOf(inputs) + ") to " +
             run.trace.nameOf(made.cast);
    });
  }
  void on(const AttemptEnds &ends) override {
    say(
        [&] {
          return ends.kept ? "kept" : "undone: " + explainTrigger(ends.trigger);
        },
        /*outdent=*/1);
  }
  void on(const FolderSucceeds &folded) override {
    if (folded.fold == Fold::InPlace)
      say([&] { return "fold " + opName(run.model, folded.op) + " in place"; });
  }
  void on(const FoldReplaces &fold) override {
    say([&] {
      return "fold " + opName(run.model, fold.op) + " to " +
             valueNames(run.model, fold.values);
    });
  }
  void on(const UndoBegins &undo) override {
    say([&] {
      return std::string("undo ") + nameIn(kStepNames, undo.step.kind) + " " +
             run.trace.nameOf(undo.step.subject);
    });
  }
  void on(const CommitStarts &) override {
    say([] { return "commit"; });
  }
  void on(const DriverAborts &abort) override {
    say([&] { return "MLIR aborts: " + abort.message.str(); });
  }
};
} // namespace

static InEachRun<Narrator> narrator;
