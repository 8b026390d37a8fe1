// Tracks the conversion of a case. It keeps the model in step with the driver's
// attempts, bounds them, and calls the oracles after each rollback.

#ifndef ROLLFUZZ_CONVERSION_RUN_CASETRACKER_H
#define ROLLFUZZ_CONVERSION_RUN_CASETRACKER_H

#include "src/alloc/Events.h"
#include "src/driver/track/Tracker.h"
#include "src/targets/conversion/oracle/Listener.h"
#include "src/targets/conversion/run/Folder.h"
#include "src/targets/conversion/run/ImmediateMode.h"
#include "src/targets/conversion/run/ReportContext.h"

namespace rollfuzz {

class CaseTracker : public Tracker, IREvents {
public:
  explicit CaseTracker(RunState &run);
  ~CaseTracker() override;

  /// `op` holds all the IR that the conversion can reach.
  void conversionBegins(mlir::Operation *op) { extent = Extent::whole(op); }
  void conversionEnds(bool succeeded);
  /// The driver failed an assertion or reported a fatal error.
  void refused(llvm::StringRef message);
  /// A listener's `notifyPatternBegin` and `notifyPatternEnd`.
  void heardBegin(const mlir::Pattern &pattern, mlir::Operation *op);
  void heardEnd(const mlir::Pattern &pattern, bool succeeded);
  /// The driver has reported an error.
  void sawError(mlir::Location location);

  Folder folder;
  ImmediateMode immediate;
  std::vector<Decision> decisions;
  /// As in `RunRecord`.
  std::optional<DeadEnd> deadEnd;
  bool committed = false, gaveUp = false, mappedToWasMisled = false;
  /// The driver has reported an error that was not about an op it gave up.
  bool failedToMaterialize = false;
  int realRollbacks = 0;
  /// Is called between the commit and the reconciling of casts.
  std::function<void()> afterCleanup;

  void patternsBegin(Driver driver, mlir::Operation *op) override;
  bool allowsAttempt(mlir::Operation *op,
                     const mlir::Pattern &pattern) override;
  void attemptAdmitted(const mlir::Pattern &pattern, bool admitted) override;
  void attemptBegins(mlir::Operation *op,
                     const mlir::Pattern &pattern) override;
  void patternEnds(bool succeeded) override;
  bool keepsAttempt(bool legal) override;
  bool triesAgain(bool succeeded) override;
  void foldBegins(Driver driver, mlir::Operation *op) override;
  void foldEnds(mlir::Operation *op,
                llvm::ArrayRef<mlir::Value> results) override;
  int stepLogged(Driver driver, const Step &step) override;
  void undoBegins(const Step &step) override;
  void undoEnds(const Step &step) override;
  void endRollback(Trigger trigger) override;
  void commitBegins(const Step &step) override;
  void cleanupEnds() override;

private:
  /// What a rollback restores on rollfuzz's side.
  struct ModelMark {
    Id root;
    size_t traceSize;
    Recycled<ModelState> model;
  };
  /// The rest of what is known of an `OpenAttempt`.
  struct Try : ModelMark {
    int pattern;
    size_t decision, foldCount;
    /// The call that this attempt is nested in.
    const Call *outerCall;
    size_t callCount;
    AttemptNotices notices;
    size_t bodyCount = 0;
    bool shouldRun = false;
  };
  struct OpenFold : ModelMark, Checkpoint {
    bool undone = false;
  };

  void judgeAttempt(bool kept) override;
  // With rollback off, the driver's casts are in no log, and are seen by these.
  void made(int32_t) override {}
  void freed(int32_t) override {}
  void inserted(const void *op, const void *listener) override;
  void noteCast(mlir::Operation *cast);
  void enterDriver(mlir::Operation *op);
  /// Also fills in the snapshot, if the run is judged.
  ModelMark mark(Checkpoint &saved);
  void restore(const ModelMark &mark, const Checkpoint &saved, Trigger trigger,
               bool compares);
  /// Ends a skipped twin in which the driver does what it did not do before.
  [[noreturn]] void partWays(const char *verb, int pattern,
                             mlir::Operation *op);
  bool isStrayConstant(Id op) const;
  bool wouldRecurse(const mlir::Pattern &pattern) const;
  void settleFolds(mlir::Operation *nextOp);
  void checkModel(const DriverState &state);
  void foreseeHarmOfAttempt(const PatternRecipe &recipe, mlir::Operation *op);
  void noteIllegalResult(std::optional<size_t> attempt);
  Scene locate() const;

  RunState &run;
  Extent extent;
  bool hasEnteredDriver = false;
  /// By depth: where the operands were of the op whose patterns last began.
  llvm::SmallVector<Address, 8> matchedOperands;
  llvm::SmallVector<Try, 8> tries;
  std::vector<OpenFold> folds;
  /// The state before the fold in progress, if its op can fold at all.
  std::optional<OpenFold> beforeFold;
  /// The state after the last undo, which the next attempt on that op starts
  /// in.
  std::optional<Recycled<Snapshot>> afterUndo;
  StepKind lastCommitted = StepKind::Cast;
  bool metStrayConstant = false;
  int fuel, beginsHeard = 0, castCount = 0;
  std::pair<const mlir::Pattern *, mlir::Operation *> lastBeginHeard;
  /// Last, since it reads the rest as it is destroyed.
  ReportContext context;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_CASETRACKER_H
