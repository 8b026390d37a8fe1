// Checks any transform script, on any payload, for handles that hold freed IR.
//
// It reports such a handle before the interpreter can read the IR, whether or
// not it would: once a step that is still to run uses the handle, or the
// expensive checks are about to look at it. The lists that `foreach`,
// `foreach_match` and `alternatives` keep for themselves count too, and so does
// a handle that has lost its entry. A use that the expensive checks reject is
// no finding.
//
// It cannot see IR that one step frees and then reads by itself. Checks that
// cost more are listeners, and so are the guards of known bugs.

#ifndef ROLLFUZZ_INTERPRETER_WATCH_H
#define ROLLFUZZ_INTERPRETER_WATCH_H

#include "src/interpreter/Holdings.h"
#include "src/interpreter/Observer.h"
#include "src/oracle/FindingLog.h"

namespace rollfuzz {

/// While it lives, it follows every run of the interpreter in the process.
///
/// The program must link an `interpreter_library`, and run the interpreter on
/// one thread. The payload must be parsed, and the interpreter run, in one
/// `PoolScope` with `ReusePolicy::Never`. A watch may outlive that scope.
///
/// A run gives at most one finding. Unless the log is thorough, that throws
/// `RunEnded` out of the interpreter. If it is, the interpreter goes on and may
/// well crash: during a step, the log's phase names that step.
class HandleWatch : public handles::Observer {
public:
  /// Handles get their names from the files that their locations name. `input`
  /// is the text of the one called `inputName`.
  explicit HandleWatch(FindingLog &log, llvm::StringRef input = "",
                       llvm::StringRef inputName = "<stdin>")
      : log(log), input(input), inputName(inputName) {}

  /// How many steps it has seen, over all runs.
  size_t countSteps() const { return stepCount; }

  // The rest is for listeners, while a run lasts.

  /// The call whose region the innermost step is in, or null.
  const handles::Call *owner() const;
  /// Whether a step that may still run uses the handle. A use inside a step
  /// that is running may have run for the last time.
  bool isLive(mlir::Value handle, bool countsUsesInside) const;
  /// Whether no isolated region lies between the handle and the running ones.
  bool isInSight(mlir::Value handle) const;
  bool checksAreOn() const;
  bool isMarked(mlir::Value handle) const;
  handles::Entities read(mlir::Value handle) const {
    return handles::Holdings::read(*calls.back().state, handle);
  }
  std::string nameOf(mlir::Value handle) const {
    return holdings->namer.nameOfHandle(handles::Label(handle));
  }
  std::string nameOf(mlir::Operation *step) const {
    return holdings->namer.nameOfOp(handles::Label(step));
  }

  /// Returns only if a guard lets the checks go on.
  void report(handles::Anomaly anomaly, FindingLog::Explain explain);
  /// For a handle that holds freed IR, or has no entry.
  void reportHandle(handles::Anomaly anomaly);

  FindingLog &log;
  /// If set, it hears of everything ahead of the guards.
  handles::Listener *model = nullptr;
  /// Outermost first. A step may start another interpreter.
  std::vector<handles::Call> calls;
  std::optional<handles::Holdings> holdings;
  /// After a finding, the rest of the run may read freed IR, and must not be
  /// followed there.
  bool hasReported = false;
  /// Then the rest of the run may rightly depend on addresses.
  bool usedInvalidHandle = false;

private:
  using State = mlir::transform::TransformState;

  mlir::DiagnosedSilenceableFailure runStep(State &state,
                                            mlir::Operation *step) override;
  void leaveRegion(State &state, mlir::Region *region) override;
  void hearReplaced(mlir::Operation *op, mlir::ValueRange values) override;
  void hearErased(mlir::Operation *op) override;
  void rewrite(llvm::ArrayRef<mlir::Operation *> ops) override;
  void bind(mlir::Value handle, llvm::ArrayRef<mlir::Operation *> ops) override;
  void bind(mlir::Value handle, mlir::ValueRange values) override;
  void substitute(mlir::Operation *op) override;
  void substitute(mlir::Value value) override;

  /// Runs checks, unless there is no run to follow.
  void follow(llvm::function_ref<void()> checks);
  void tell(llvm::function_ref<void(handles::Listener &)> event);
  void startRun(const State &state);
  void catchUp();
  void enterRegion(mlir::Region &region);
  void beforeStep();
  void afterStep(handles::Status status);
  void checkBinding(mlir::Value handle, const handles::Entities &payload);
  void checkUse(mlir::Value handle, bool isYield);
  void checkYields(bool hasSucceeded);
  void consumeOperands();
  const handles::Guard *findOverlooker(mlir::Value handle) const;
  void invalidate(mlir::Value handle, bool checksLook);
  void followWalk(mlir::Value handle, mlir::Operation *visited);

  const std::string input, inputName;
  std::vector<std::unique_ptr<handles::Guard>> guards;
  size_t stepCount = 0;
  /// The run was ended at a place that could not throw.
  bool mustStop = false;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_INTERPRETER_WATCH_H
