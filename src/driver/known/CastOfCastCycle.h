// Reconciling a cast goes back through the casts that feed it, and never ends
// if they form a cycle.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CASTOFCASTCYCLE_H
#define ROLLFUZZ_DRIVER_KNOWN_CASTOFCASTCYCLE_H

#include "src/driver/known/KnownBugs.h"
#include "src/support/Version.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace rollfuzz::known {

/// Whether going back from `cast`, through casts that supply all the inputs of
/// the one before, goes round without meeting the types of its results.
inline bool searchesForever(mlir::Operation *cast) {
  llvm::SmallPtrSet<mlir::Operation *, 8> seen;
  for (mlir::Operation *at = cast; seen.insert(at).second;) {
    mlir::OperandRange inputs = at->getOperands();
    if (inputs.empty() || llvm::is_contained(inputs, mlir::Value()) ||
        llvm::equal(inputs.getTypes(), cast->getResultTypes()))
      return false;
    at = inputs.front().getDefiningOp<mlir::UnrealizedConversionCastOp>();
    if (!at || !llvm::equal(at->getResults(), inputs))
      return false;
  }
  return true;
}

/// The casts in `root` are about to be reconciled: the driver's own, or all.
inline void foreseeReconciling(KnownBugs &run, mlir::Operation *root,
                               bool all) {
  // A cycle of the driver's casts alone is a finding of its own.
  if (!kIsModernMlir || !run.intent->hasCastsOfItsOwn())
    return;
  root->walk([&](mlir::UnrealizedConversionCastOp cast) {
    if ((all || !run.intent->knows(cast.getOperation())) &&
        searchesForever(cast))
      run.foresee({Oracle::Sanity, "hang", "cast-of-a-cycle-of-casts"},
                  Severity::Crash,
                  "reconciling {0} follows a cycle of casts for ever",
                  {cast.getOperation()});
  });
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CASTOFCASTCYCLE_H
