// The reconcile oracle: `reconcileUnrealizedCasts` changes no op's inputs, with
// casts looked through. It leaves no cast that is unused or that changes no
// type or that only undoes others, and tells its caller which ones it left.
//
// It cannot see the order of pieces.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_RECONCILE_H
#define ROLLFUZZ_CONVERSION_ORACLE_RECONCILE_H

#include "llvm/ADT/SmallVector.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace rollfuzz {

/// The casts that only undo the casts before them, and so must be reconciled
/// in whichever order that is done.
llvm::SmallVector<mlir::Operation *> findRoundTrips(mlir::Operation *root);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_RECONCILE_H
