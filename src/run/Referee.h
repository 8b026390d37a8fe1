// Watches a conversion through the probe. It keeps the model in step with the
// driver's attempts, bounds them, and calls the oracles after each rollback.

#ifndef ROLLFUZZ_RUN_REFEREE_H
#define ROLLFUZZ_RUN_REFEREE_H

#include "src/oracle/Listener.h"
#include "src/run/Blame.h"
#include "src/run/Hazards.h"
#include "src/run/Patterns.h"
#include "src/run/ReportContext.h"

namespace rollfuzz {

class Referee : public DriverObserver {
public:
  explicit Referee(RunState &run);
  ~Referee() override;

  /// `number` is as in `Decision::pattern`.
  void addPattern(const mlir::Pattern &pattern, int number) {
    patternNumbers[&pattern] = number;
  }
  /// `op` holds all the IR that the conversion can reach.
  void conversionBegins(mlir::Operation *op) { outermost = op; }
  void conversionEnds(bool succeeded);
  /// Ends the rollback in progress, if any, and counts what it undid.
  void countRollback(Trigger trigger);
  /// The driver failed an assertion or reported a fatal error.
  void refused(llvm::StringRef message);
  /// The output is not what the model says, or is not valid.
  void outputIsWrong() { hazards.outputIsWrong(); }
  /// A listener's `notifyPatternBegin` and `notifyPatternEnd`.
  void heardBegin() { ++beginsHeard; }
  void heardEnd(bool succeeded);

  Folder folder;
  std::vector<Decision> decisions;
  /// As in `RunRecord`.
  std::optional<DeadEnd> deadEnd;
  bool committed = false, mappedToWasMisled = false;
  int realRollbacks = 0;
  /// Is called between the commit and the reconciling of casts.
  std::function<void()> afterCleanup;

  void patternsBegin(Driver driver, mlir::Operation *op) override;
  bool allowsAttempt(mlir::Operation *op,
                     const mlir::Pattern &pattern) override;
  void attemptBegins(mlir::Operation *op, const mlir::Pattern &pattern,
                     bool admitted) override;
  void patternSucceeded() override;
  bool keepsAttempt(bool legal) override;
  void attemptEnds(bool kept) override;
  void foldBegins(Driver driver, mlir::Operation *op) override;
  void foldEnds(mlir::Operation *op,
                llvm::ArrayRef<mlir::Value> results) override;
  int stepLogged(Driver driver, const Step &step) override;
  void undoBegins(const Step &step) override;
  void undoEnds(const Step &step) override;
  void commitBegins(const Step &step) override;
  void commitEnds(const Step &step) override { hazards.commitEnds(step); }
  void cleanupEnds() override;

private:
  /// The state to which an attempt or a fold can be rolled back.
  struct Checkpoint {
    mlir::Operation *op;
    Id root;
    size_t traceSize, undoneKeyCount;
    Recycled<ModelState> model;
    /// Filled in only if the run is judged.
    Recycled<Snapshot> snapshot;
  };
  struct OpenAttempt : Checkpoint {
    int pattern;
    size_t decision, foldCount;
    /// The call that this attempt is nested in.
    const Call *outerCall;
    AttemptNotices notices;
    size_t callCount = 0;
    /// At a dead end: the ops that the pattern made or changed.
    Addresses resultOps;
  };
  struct OpenFold : Checkpoint {
    bool undone = false;
  };
  /// What the rollback in progress has undone so far.
  struct Rollback {
    llvm::SmallVector<Step, 32> steps;
    bool undidRealChange = false;
  };

  void enterDriver(Driver next, mlir::Operation *op);
  Checkpoint checkpoint(mlir::Operation *op);
  void capture(Snapshot &snapshot) const;
  void restore(Checkpoint &checkpoint, Trigger trigger, bool compares);
  bool isMappedToMisled() const;
  /// Ends a skipped twin in which the driver does what it did not do before.
  [[noreturn]] void partWays(const char *verb, int pattern,
                             mlir::Operation *op);
  bool isStrayConstant(Id op) const;
  bool wouldRecurse(const mlir::Pattern &pattern) const;
  void settleFolds(mlir::Operation *nextOp);
  void checkModel(const DriverState &state);
  bool isForced(const OpenAttempt &attempt) const;
  Trigger triggerOf(const OpenAttempt &attempt) const;
  void noteIllegalResult(std::optional<size_t> attempt);
  Scene locate() const;

  RunState &run;
  Hazards hazards;
  Blame blame{run.log};
  std::optional<Driver> driver;
  mlir::Operation *outermost = nullptr;
  llvm::SmallDenseMap<const mlir::Pattern *, int, 16> patternNumbers;
  std::vector<OpenAttempt> attempts;
  std::vector<OpenFold> folds;
  /// The state before the fold in progress, if its op can fold at all.
  std::optional<Checkpoint> beforeFold;
  /// The state after the last undo, which the next attempt on that op starts
  /// in.
  std::optional<Recycled<Snapshot>> afterUndo;
  std::vector<UndoneKey> undoneKeys;
  Rollback rollback;
  StepKind lastCommitted = StepKind::Cast;
  bool metStrayConstant = false;
  int fuel, beginsHeard = 0, castCount = 0;
  /// Last, since it reads the rest as it is destroyed.
  ReportContext context;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_RUN_REFEREE_H
