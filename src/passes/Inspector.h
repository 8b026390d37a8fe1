// The snapshot and dangling oracles for real patterns, in linear time.
//
// Every attempt is checked for what it made or freed, for the IR next to its
// op, and for the table entries of that op's values. The whole IR and all
// tables are checked for as many attempts as an allowance pays for: all of
// them in a small input. A change in place that is far from the op can escape
// the other attempts, and is left to the comparison of outputs.

#ifndef ROLLFUZZ_PASSES_INSPECTOR_H
#define ROLLFUZZ_PASSES_INSPECTOR_H

#include "src/passes/Imprint.h"
#include "src/passes/Journal.h"
#include "src/passes/Leftovers.h"
#include "src/probe/Probe.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

namespace rollfuzz::passes {

struct Checkpoint {
  PoolMark mark;
  Imprint ir;
  DriverState tables;
  /// What `tables` was looked up by; empty if it is complete.
  std::vector<Entry> queries;
  std::vector<UndoneKey> undoneKeys;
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

  void prepare(Checkpoint &saved, Driver driver, int attempt);
  Inspection inspectAttempt(const Checkpoint &saved, Driver driver,
                            int attempt);

  void prepareConversion(Checkpoint &saved,
                         llvm::ArrayRef<mlir::Operation *> roots);
  /// For a conversion that failed; its attempts start at `firstAttempt`.
  bool inspectConversion(const Checkpoint &saved, int firstAttempt);

  /// Call these around the undo of each step.
  void undoBegins(const Step &step);
  bool inspectUndo(const Step &step);

private:
  bool affordsEverything(PatternLabel &pattern);
  bool inspectLeftovers(PoolMark mark, int firstAttempt);
  void reportLeftover(Leftover leftover, int attempt);
  void reportChange(const Change &change, int attempt, size_t firstStep);
  std::optional<Finding> inspectTables(const Checkpoint &saved, Driver driver,
                                       int attempt);

  Journal &journal;
  const bool showsAccepted;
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

#endif // ROLLFUZZ_PASSES_INSPECTOR_H
