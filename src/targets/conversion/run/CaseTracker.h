// Tracks the conversion of a case. It keeps the model in step with the driver's
// attempts, bounds them, and calls the oracles after each rollback.

#ifndef ROLLFUZZ_CONVERSION_RUN_CASETRACKER_H
#define ROLLFUZZ_CONVERSION_RUN_CASETRACKER_H

#include "src/driver/track/Tracker.h"
#include "src/targets/conversion/oracle/Listener.h"
#include "src/targets/conversion/run/Patterns.h"
#include "src/targets/conversion/run/ReportContext.h"

namespace rollfuzz {

class CaseTracker : public Tracker {
public:
  explicit CaseTracker(RunState &run);
  ~CaseTracker() override;

  /// `number` is as in `Decision::pattern`.
  void addPattern(const mlir::Pattern &pattern, int number) {
    patternNumbers[&pattern] = number;
  }
  /// `op` holds all the IR that the conversion can reach.
  void conversionBegins(mlir::Operation *op) { extent = Extent::whole(op); }
  void conversionEnds(bool succeeded);
  /// The driver failed an assertion or reported a fatal error.
  void refused(llvm::StringRef message);
  /// A listener's `notifyPatternBegin` and `notifyPatternEnd`.
  void heardBegin() { ++beginsHeard; }
  void heardEnd(bool succeeded);

  Folder folder;
  std::vector<Decision> decisions;
  /// As in `RunRecord`.
  std::optional<DeadEnd> deadEnd;
  bool committed = false, gaveUp = false, mappedToWasMisled = false;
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
    /// At a dead end: the ops that the pattern made or changed.
    Addresses resultOps;
  };
  struct OpenFold : ModelMark, Checkpoint {
    bool undone = false;
  };

  void judgeAttempt(bool kept) override;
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
  void noteIllegalResult(std::optional<size_t> attempt);
  Scene locate() const;

  RunState &run;
  Extent extent;
  bool hasEnteredDriver = false;
  llvm::SmallDenseMap<const mlir::Pattern *, int, 16> patternNumbers;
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
  /// Last, since it reads the rest as it is destroyed.
  ReportContext context;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_CASETRACKER_H
