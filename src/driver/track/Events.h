// What the `Tracker` tells of the driver's log, whoever wrote the patterns.

#ifndef ROLLFUZZ_DRIVER_TRACK_EVENTS_H
#define ROLLFUZZ_DRIVER_TRACK_EVENTS_H

#include "src/driver/probe/Probe.h"
#include "src/driver/track/Snapshot.h"

#include "llvm/ADT/SmallVector.h"

namespace rollfuzz {

/// The `RunScope` of a `Tracker`.
struct Tracking {
  FindingLog &log;
  const Witness &witness;
};

/// The values that a step replaces, which must not be freed yet.
llvm::SmallVector<mlir::Value, 4> replacedBy(const Step &step);

/// A step that is being committed.
struct Commit {
  Driver driver;
  Step step;
  /// What the driver's look-up gives for each live value that the step
  /// replaces, and the first of those whose op is already unlinked.
  llvm::SmallVector<Addresses, 1> replacements;
  Address unlinked = nullptr;

  void lookUpReplacements();
};

namespace events {

/// The driver builds on what has been done: it turns to an op, or a pattern has
/// succeeded.
struct DriverGoesOn {};
/// The op has been folded to other values, which are about to replace it.
struct FoldGivesValues {
  Driver driver;
  mlir::Operation *op;
  llvm::ArrayRef<mlir::Value> values;
};
struct StepLogged {
  const Step &step;
  /// Null unless a commit has logged it.
  const Commit *commit;
};
/// It is not told of a bracket.
struct UndoBegins {
  const Step &step;
};
/// An undo, a commit or an attempt is over.
struct StepEnds {};
struct RollbackEnds {
  Trigger trigger;
  llvm::ArrayRef<Step> undone;
};
struct CommitBegins {
  const Commit &commit;
};
/// As a commit begins, and again when it has built a cast.
struct ReplacementsFound {
  const Commit &commit;
};
struct CommitEnds {
  const Commit &commit;
};

} // namespace events
} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_TRACK_EVENTS_H
