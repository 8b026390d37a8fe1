// Edits to IR of any dialect, for shrinking and mutating. Each may leave IR
// that does not verify, so the caller checks.

#ifndef ROLLFUZZ_PASS_GENERATE_EDITS_H
#define ROLLFUZZ_PASS_GENERATE_EDITS_H

#include "mlir/IR/Operation.h"

namespace rollfuzz::passes {

/// Everything inside `root`, each op before those in it.
std::vector<mlir::Operation *> opsIn(mlir::Operation *root);

/// A new argument of the function around `op`; null if there is none.
mlir::Value addArgument(mlir::Operation *op, mlir::Type type);

/// Erases the op. Its users get one of its operands, or a new argument. False,
/// with the op still there, for a terminator or if no value will do.
bool eraseAndPatch(mlir::Operation *op);

/// Puts the ops of one of `op`'s regions, less the terminator, in its place.
bool replaceWithRegion(mlir::Operation *op, unsigned region);

/// Makes a function return nothing.
bool dropResults(mlir::Operation *op);
bool dropUnusedArguments(mlir::Operation *op);
bool dropAttributes(mlir::Operation *op);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_GENERATE_EDITS_H
