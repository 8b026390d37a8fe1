// Recognizes, just before it strikes, the cause of each known crash, hang or
// wrong output.
// Each condition is as narrow as its cause, and none changes what the driver
// does: `FindingLog::foresee` decides whether the run stops.

#ifndef ROLLFUZZ_RUN_HAZARDS_H
#define ROLLFUZZ_RUN_HAZARDS_H

#include "src/probe/Probe.h"
#include "src/run/RunState.h"

namespace rollfuzz {

/// The origin of a step that the driver logged outside any call.
inline constexpr int kDriverOrigin = -1;

/// A converter's rule for `type` is about to answer that it fails.
void foreseeFailedRule(RunState &run, const ConverterRecipe &recipe,
                       TypeKind type);

/// The casts in `root` are about to be reconciled: the driver's own, or all.
void foreseeReconciling(RunState &run, mlir::Operation *root, bool all);

/// The ops that the pattern which has just succeeded has made or changed.
Addresses findResultOps(Driver driver);
/// With rollback off, the driver is going to give up on a result with these
/// ops.
void foreseeAbort(RunState &run, llvm::ArrayRef<Address> resultOps);

/// A call is about to be made, which with rollback off takes effect at once.
void foreseeImmediateCall(RunState &run, const Call &call);

class Hazards {
public:
  explicit Hazards(RunState &run) : run(run) {}

  void stepLogged(const Step &step);
  void undoBegins(const Step &step);
  void undoEnds();
  void rollbackEnds();
  /// `op` has been folded to other values, which are about to replace it.
  void foldSucceeded(mlir::Operation *op);
  /// The driver is about to build on what the current pattern did.
  void patternTakesEffect();
  /// An attempt that no other encloses has been kept.
  void attemptStands(const DriverState &state);
  void commitBegins(Driver driver, const Step &step);
  void commitEnds(const Step &step);

  /// The output has turned out to be wrong. MLIR 19 settles its casts with no
  /// hook to watch, so the causes there are recognized only now.
  void outputIsWrong();

  /// A suffix for the signature of a failed assertion, if its cause is known.
  const char *causeOfRefusal(llvm::StringRef message) const;

private:
  void stepLoggedOn19(const Step &step);
  void undoBeginsOn19(const Step &step);
  void checkRewiredUses(mlir::ValueRange freed);
  bool readsLaterCast(const DriverState &state, size_t index) const;
  bool isLive(mlir::Operation *op) const;
  bool isOnHarmfulCycle(mlir::Operation *cast) const;
  void checkSkippedCasts(Driver driver, const Step &step);
  void checkStaleReplacement();
  void checkStrandedCasts();

  RunState &run;
  std::optional<std::pair<Driver, Step>> committing;
  /// The values whose `ReplaceValue` step has been committed.
  Addresses replacedValues;
  /// A value whose replacement a cast has overwritten in the mapping.
  Id overwritten = kNone;
  /// Casts that the mapping holds in place of "this value was erased".
  llvm::SmallVector<mlir::Operation *, 4> castsOfErased;
  /// Casts of the arguments of an erased block, which were put in that block.
  llvm::SmallVector<mlir::Operation *, 0> strandedCasts;
  /// On 19: the driver's casts that are not undone.
  struct LoggedCast {
    Address op;
    /// The value that the mapping holds it for, or `kNone`.
    Id key;
  };
  llvm::SmallVector<LoggedCast, 0> loggedCasts;
  /// What read each of them before the driver began to settle them.
  llvm::SmallVector<std::pair<mlir::OpOperand *, Address>, 0> castUses;
  bool hadRoundTrip = false, hadCastOfLaterCast = false;
  bool expectsCrashInStep = false, expectsCrashInRollback = false;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_RUN_HAZARDS_H
