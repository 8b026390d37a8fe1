// Edits to IR of any dialect, for shrinking and mutating. Each may leave IR
// that does not verify, so the caller checks.

#ifndef ROLLFUZZ_PASS_GENERATE_EDITS_H
#define ROLLFUZZ_PASS_GENERATE_EDITS_H

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace rollfuzz::passes {

/// Everything inside `root`, each op before those in it.
std::vector<mlir::Operation *> opsIn(mlir::Operation *root);

/// A new argument of the function around `op`; null if there is none.
mlir::Value addArgument(mlir::Operation *op, mlir::Type type);

/// Gives a value of the type that the op could use, or null.
using StandIn = llvm::function_ref<mlir::Value(mlir::Operation *, mlir::Type)>;

/// Null unless `op` is a function with a builtin type, and a body that takes
/// just its arguments.
mlir::FunctionOpInterface asPlainFunction(mlir::Operation *op);

/// Erases the op. Its users get one of its operands, or a stand-in. False,
/// with the op still there, for a terminator or if no value will do.
bool eraseAndPatch(mlir::Operation *op, StandIn standIn = addArgument);

/// Puts the ops of one of `op`'s regions, less the terminator, in its place.
bool replaceWithRegion(mlir::Operation *op, unsigned region,
                       StandIn standIn = addArgument);

llvm::SmallVector<mlir::Operation *>
returnsOf(mlir::FunctionOpInterface function);
void dropResults(mlir::FunctionOpInterface function,
                 const llvm::BitVector &dropped);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_GENERATE_EDITS_H
