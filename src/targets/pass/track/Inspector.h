// The snapshot and dangling oracles for real patterns, in linear time.
//
// Every attempt is checked for what it made or freed, for the IR next to its
// op, and for the table entries of that op's values. The whole IR and all
// tables are checked for as many attempts as an allowance pays for: all of
// them in a small input. A change in place that is far from the op can escape
// the other attempts, and is left to the comparison of outputs.

#ifndef ROLLFUZZ_PASS_TRACK_INSPECTOR_H
#define ROLLFUZZ_PASS_TRACK_INSPECTOR_H

#include "src/driver/probe/Probe.h"
#include "src/driver/track/Capture.h"
#include "src/targets/pass/track/Journal.h"
#include "src/targets/pass/track/Leftovers.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

namespace rollfuzz::passes {

/// What a modification's undo must restore: all but the op's place and types.
size_t fingerprintOf(mlir::Operation *op);

/// The write that made the change, where that can be watched.
Deed deedBehind(const Change &change);

/// The extent of a snapshot that is about to be taken. What is made from now on
/// is left out of it, and is looked for in the pool.
struct Coverage {
  explicit Coverage(Extent chosen) : extent(std::move(chosen)) {
    extent.firstLeftOut = mark.firstNew;
  }

  PoolMark mark;
  Extent extent;
};

struct Inspection {
  /// The IR is not as it was, so whatever follows may be a consequence.
  bool leftChange = false;
  /// The finding that the driver's tables gave, if any.
  std::optional<Finding> tableFinding;
};

class Inspector {
public:
  Inspector(Journal &journal, bool showsAccepted)
      : journal(journal), showsAccepted(showsAccepted) {}

  Extent chooseExtent(mlir::Operation *op, PatternLabel &pattern,
                      Driver driver);
  Inspection inspectAttempt(const Coverage &coverage, const Snapshot &before,
                            llvm::ArrayRef<UndoneKey> undoneKeys, Driver driver,
                            int attempt);
  /// For a conversion that failed; its attempts start at `firstAttempt`.
  bool inspectConversion(const Coverage &coverage, const Facts &before,
                         int firstAttempt);

  /// Call these around the undo of each step. True if that has had a finding.
  bool undoBegins(const Step &step);
  bool inspectUndo(const Step &step);
  void conversionEnds();

private:
  bool inspectDoomedBlock(const Step &step);
  bool affordsEverything(PatternLabel &pattern);
  bool inspectLeftovers(PoolMark mark, int firstAttempt);
  void reportLeftover(Leftover leftover, int attempt);
  void reportChange(const Change &change, int attempt, size_t firstStep);
  std::optional<Finding> inspectTables(const DriverState &before,
                                       llvm::ArrayRef<UndoneKey> undoneKeys,
                                       Driver driver, int attempt);

  Journal &journal;
  const bool showsAccepted;
  /// Kept for their memory.
  Snapshot now, written;
  /// In objects to capture.
  int64_t allowance = 200'000;
  llvm::DenseSet<Serial> reported;
  /// A step of the rollback under way has had its finding.
  bool undoWentWrong = false;
  struct FormerOwner {
    llvm::StringRef name;
    int attempt;
  };
  /// The blocks that the undo of their op unlinked, and no other undo has met.
  llvm::MapVector<Address, FormerOwner> unlinkedBlocks;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_INSPECTOR_H
