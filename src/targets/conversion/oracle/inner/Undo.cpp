// The snapshot and dangling oracles, on a case: after each rollback, and after
// a cancelled change, all is as it was and nothing names freed IR. With
// rollback off, no table names freed IR after any call. src/driver/track has
// the comparisons, and says what they cannot see.

#include "src/driver/track/Capture.h"
#include "src/driver/track/Dangling.h"
#include "src/driver/track/Recycled.h"
#include "src/targets/conversion/actions/Bindings.h"
#include "src/targets/conversion/oracle/inner/Tables.h"
#include "src/targets/conversion/run/Events.h"
#include "src/targets/conversion/run/PatternNumber.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct UndoOracle : OnRun<DriverGoesOn, Marked, RolledBack, AttemptAdmitted,
                          CallBegins, CallReturns, PatternsEnd> {
  void capture(Snapshot &snapshot) const {
    captureIR(Extent::whole(run.converted), snapshot.ir);
    run.driver->capture(snapshot.driver);
  }

  void on(const DriverGoesOn &) override { isAfterUndo = false; }

  void on(const Marked &marked) override {
    if (std::exchange(isAfterUndo, false))
      std::swap(marked.before, *now);
    else
      capture(marked.before);
    if (marked.isFold && run.settings.allowRollback)
      marked.before.driver.stepCount -= kStepsBeforeFold;
    if (!marked.isFold && run.attempts.size() == 1 &&
        !run.model.ops[run.attempts.back().root].created)
      checkNothingPending(marked.before.driver, marked.op, run.trace, run.log);
  }

  void on(const RolledBack &undo) override {
    capture(*now);
    checkDangling(*now, run.trace, run.log);
    compareIR(Oracle::Snapshot, undo.before.ir, now->ir, run.trace, run.log);
    compareTables(undo.before.driver, now->driver, undo.undoneKeys, run.trace,
                  run.log);
    emit(TablesRead{now->driver});
    isAfterUndo = true;
  }

  void on(const AttemptAdmitted &attempt) override {
    if (attempt.admitted == attempt.recurses)
      run.log.report({Oracle::Snapshot, "appliedPatterns"}, Severity::Latent,
                     [&](Finding &found) {
                       found.summary = "the driver is wrong about whether " +
                                       patternName(run.input, attempt.pattern) +
                                       " is in progress";
                     });
  }

  void on(const CallBegins &begins) override {
    if (begins.call.kind == CallKind::StartModification)
      captureOp(run.bound.op(begins.call.op), unmodified[begins.call.op] = {});
  }

  void on(const CallReturns &returns) override {
    checkImmediateTables();
    if (returns.call.kind != CallKind::CancelModification)
      return;
    Facts facts;
    captureOp(run.bound.op(returns.call.op), facts);
    compareIR(Oracle::Snapshot, unmodified[returns.call.op], facts, run.trace,
              run.log);
  }

  void on(const PatternsEnd &) override { checkImmediateTables(); }

  void checkImmediateTables() {
    if (!run.isImmediate())
      return;
    isAfterUndo = false;
    now->ir.clear();
    run.driver->capture(now->driver);
    checkDangling(*now, run.trace, run.log);
  }

  /// After an undo, it is also the state in which the next attempt starts.
  Recycled<Snapshot> now;
  bool isAfterUndo = false;
  llvm::SmallDenseMap<Id, Facts, 2> unmodified;
};
} // namespace

static InEachRun<UndoOracle> undoOracle(isJudged);
