// Follows every conversion in a run of real passes, and calls the checks.

#ifndef ROLLFUZZ_PASSES_WATCHER_H
#define ROLLFUZZ_PASSES_WATCHER_H

#include "src/oracle/Sanity.h"
#include "src/passes/Blockers.h"
#include "src/passes/Hazards.h"
#include "src/passes/Inspector.h"
#include "src/passes/Steering.h"

#include <chrono>
#include <deque>

namespace mlir {
class PassManager;
} // namespace mlir

namespace rollfuzz::passes {

/// Outside a conversion the recompiled files act as a release build does.
void ignoreAssertion(const char *expression);

class Watcher : public DriverObserver {
public:
  /// `endRun` hands the result over and ends the process. It is called when a
  /// finding leaves no way to go on.
  Watcher(const Plan &plan, Tally &tally, RunResult &result, FindingLog &log,
          std::function<void()> endRun);
  ~Watcher() override;

  /// Call it for each input's pass manager, before that runs.
  void instrument(mlir::PassManager &manager);

  /// Call it when the log has recorded a crash. It says who is to blame, or
  /// drops the finding if no conversion had a part in it. `fault` is the
  /// address that a signal gave, if any.
  void explainCrash(Address fault);
  /// Records a fatal error as a crash, unless the stock tool has it as well.
  void fatalError(llvm::StringRef message);
  /// Completes the result.
  void finish();

  void passBegins(llvm::StringRef name, mlir::Operation *op);
  void passEnds(bool failed);

  void driverStarts(ConversionRequest &request) override;
  void driverStops(bool succeeded) override;
  void patternsBegin(Driver driver, mlir::Operation *op) override;
  bool allowsAttempt(mlir::Operation *op,
                     const mlir::Pattern &pattern) override;
  void attemptBegins(mlir::Operation *op, const mlir::Pattern &pattern,
                     bool admitted) override;
  void patternSucceeded() override;
  void patternFailed() override;
  bool keepsAttempt(bool legal) override;
  void attemptEnds(bool kept) override;
  bool triesAgain(bool succeeded) override;
  void foldBegins(Driver driver, mlir::Operation *op) override;
  void foldEnds(mlir::Operation *op,
                llvm::ArrayRef<mlir::Value> results) override;
  int stepLogged(Driver driver, const Step &step) override;
  void undoBegins(const Step &step) override;
  void undoEnds(const Step &step) override;
  void commitBegins(const Step &step) override;
  void commitEnds(const Step &step) override {}
  void cleanupEnds() override;

private:
  enum class Phase : uint8_t { Pass, Driver, Pattern, Fold, Undo, Commit };

  struct OpenAttempt {
    int record;
    bool isInPattern = true;
    /// By kind.
    std::array<unsigned, kStepNames.size()> undone{};
  };
  struct Conversion {
    std::vector<mlir::Operation *> roots;
    bool rollsBack, isInspected;
    int firstAttempt;
    size_t outerAttempts;
    Checkpoint input;
    std::optional<Driver> driver;
    bool hasCommitted = false;
    std::array<unsigned, kStepNames.size()> undone{};
  };
  struct RunningPass {
    std::string name;
    mlir::Operation *op;
  };

  void enter(Phase next, int nextAuthor, const Step *step = nullptr);
  /// Returns to the innermost pattern, conversion or pass.
  void resume();
  void limitTime();
  void endPattern(std::optional<Trigger> undoneBy);
  void countRollback(llvm::ArrayRef<unsigned> undone, Trigger trigger);
  void stopIfPassLosesItsOp(bool isLost, int attempt);
  void assertionFailed(llvm::StringRef message);
  void recordRefusal(llvm::StringRef kind, llvm::StringRef message);
  void blame(Finding &crash);
  /// The latest harmful finding has left the IR wrong.
  void noteTaint();
  /// Names the attempt's pattern as the one to spare in the next run.
  void suspect(int attempt);
  /// Whether the attempt is one that this run forced.
  bool wasForced(int attempt) const;

  const Plan &plan;
  Tally &tally;
  RunResult &result;
  FindingLog &log;
  std::function<void()> endRun;

  Journal journal;
  Steering steering;
  Inspector inspector;
  Hazards hazards;
  std::optional<Blockers> blockers;

  std::vector<RunningPass> runningPasses;
  std::deque<Conversion> conversions;
  std::vector<OpenAttempt> open;
  /// One for each depth of `open`, kept for their memory.
  std::deque<Checkpoint> checkpoints;
  std::vector<mlir::Operation *> opsBeingLegalized;

  Phase phase = Phase::Pass;
  /// The attempt or fold whose steps are being made, undone or committed.
  int author = kNoAttempt;
  /// The finding that left the IR wrong, of which a crash is a consequence.
  std::optional<size_t> taint;
  /// An op could not be legalized, and rollback is off.
  bool isGivingUp = false;
  /// What a crash touched, if that was freed IR.
  Address freedAddress = nullptr;
  std::optional<HangTimer> timer;
  std::chrono::steady_clock::time_point timerSetAt;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASSES_WATCHER_H
