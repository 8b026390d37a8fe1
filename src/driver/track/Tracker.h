// Follows the driver through conversions, attempts, undos and the commit, for
// generated and real patterns alike. It knows which attempts are open, why one
// is undone and what its rollback undid, and it emits the events of Events.h. A
// target's subclass decides which attempts are made.

#ifndef ROLLFUZZ_DRIVER_TRACK_TRACKER_H
#define ROLLFUZZ_DRIVER_TRACK_TRACKER_H

#include "src/driver/track/Capture.h"
#include "src/driver/track/Events.h"
#include "src/driver/track/Recycled.h"
#include "src/driver/track/SuspectSteps.h"

namespace rollfuzz {

/// The state to which an attempt or a fold can be rolled back.
struct Checkpoint {
  mlir::Operation *op;
  size_t firstUndoneKey;
  /// Filled in only by a target that will compare it.
  Recycled<Snapshot> before;
};

struct OpenAttempt : Checkpoint {
  const mlir::Pattern *pattern;
  bool isInPattern = true, hasSucceeded = false, isLegal = false;
  /// Set by the target, to have it undone even if it succeeds.
  bool isForced = false;

  /// What sets its rollback off, if it is being undone.
  Trigger trigger() const {
    return hasSucceeded && !isLegal ? Trigger::IllegalResult
           : isForced               ? Trigger::Forced
                                    : Trigger::PatternFailed;
  }
};

/// While it lives, it observes every conversion in the process. An override
/// calls the method that it overrides.
class Tracker : public DriverObserver {
public:
  /// Rollbacks are counted in `statistics`, unless that is null.
  Tracker(FindingLog &log, const Witness &witness, Statistics *statistics);
  ~Tracker() override { setDriverObserver(nullptr); }

  void driverStarts(ConversionRequest &request) override;
  void driverStops(bool succeeded) override;
  void patternsBegin(Driver driver, mlir::Operation *op) override;
  void attemptBegins(mlir::Operation *op,
                     const mlir::Pattern &pattern) override;
  void patternEnds(bool succeeded) override;
  bool keepsAttempt(bool legal) override;
  void attemptEnds(bool kept) override;
  void foldBegins(Driver driver, mlir::Operation *op) override;
  void foldEnds(mlir::Operation *op,
                llvm::ArrayRef<mlir::Value> results) override;
  int stepLogged(Driver driver, const Step &step) override;
  void regionConverts(Address region) override;
  void undoBegins(const Step &step) override;
  void undoEnds(const Step &step) override;
  void commitBegins(const Step &step) override;
  void commitEnds(const Step &step) override;

  /// Counts the steps in `undone`, and empties it.
  virtual void endRollback(Trigger trigger);

protected:
  struct Conversion {
    bool rollsBack;
    /// What the conversions around it had as it started.
    size_t outerAttempts, outerUndoneKeys;
    std::optional<Driver> driver;
    bool hasCommitted = false;
  };

  /// The innermost attempt is over. If it is not kept, it is wholly undone, and
  /// this must end its rollback.
  virtual void judgeAttempt(bool kept) = 0;

  Driver driver() const { return *conversions.back().driver; }
  /// The innermost one of the innermost conversion, or null.
  const OpenAttempt *currentAttempt() const;
  /// Whether the undo of this step is a pattern's `cancelOpModification`.
  bool isCancelled(const Step &step) const;
  /// Whether `undone` has anything but the driver's own casts.
  bool undidRealChange() const;

  Checkpoint checkpoint(mlir::Operation *op) const {
    return {op, undoneKeys.size()};
  }
  void capture(const Extent &extent, Snapshot &snapshot) const;
  llvm::ArrayRef<UndoneKey> undoneSince(const Checkpoint &saved) const {
    return llvm::ArrayRef(undoneKeys).drop_front(saved.firstUndoneKey);
  }

  FindingLog &log;
  SuspectSteps suspects{log};
  /// They nest when a pattern runs a conversion of its own.
  llvm::SmallVector<Conversion, 1> conversions;
  llvm::SmallVector<OpenAttempt, 8> attempts;
  /// What the rollback in progress has undone so far, brackets aside.
  llvm::SmallVector<Step, 32> undone;

private:
  void noteMappedTo(const Step &step);

  Statistics *statistics;
  std::vector<UndoneKey> undoneKeys;
  std::optional<Commit> commit;
  const Tracking tracking;
  RunScope<Tracking> scope{tracking};
};

} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_TRACK_TRACKER_H
