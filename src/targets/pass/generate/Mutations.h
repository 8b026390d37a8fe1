// Changes to IR of any dialect. They know of an op only what it declares: its
// operands, attributes, traits and interfaces. Each says whether it changed
// anything, and may leave IR that does not verify, so the caller checks.

#ifndef ROLLFUZZ_PASS_GENERATE_MUTATIONS_H
#define ROLLFUZZ_PASS_GENERATE_MUTATIONS_H

#include "src/support/Random.h"

#include "mlir/IR/Operation.h"

namespace rollfuzz::passes {

/// The ops in the body of something. Transform scripts are left alone, since
/// their verifiers abort on an op of another dialect.
std::vector<mlir::Operation *> mutableOpsIn(mlir::Operation *root);

/// Those of its operands and results, and the types inside them.
llvm::SmallVector<mlir::Type> typesOf(mlir::Operation *op);

/// Copies ops, which may be of another module, to before `place`, with the
/// symbols that they use.
bool copyOps(llvm::ArrayRef<mlir::Operation *> ops, mlir::Operation *place,
             Random &random);

/// Gives one operand another value of its type.
bool rewire(mlir::Operation *op, Random &random);

// These are for a user's seeds, and need the `Material` to have some.

/// Adds a copy of an op of the seeds before `op`.
bool graft(mlir::Operation *op, Random &random);
bool duplicate(mlir::Operation *op, Random &random);
/// To before another op of its function, which may be in another region.
bool moveElsewhere(mlir::Operation *op, Random &random);
/// Sets, changes or removes one, as another op of its kind has it.
bool changeAttribute(mlir::Operation *op, Random &random);
/// Replaces one of the op's types with one like it, all through the IR.
bool retype(mlir::Operation *op, Random &random);
/// Repeats or drops an operand, or gives it a value of a type like its own, and
/// has the op infer its results.
bool reshapeOperands(mlir::Operation *op, Random &random);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_GENERATE_MUTATIONS_H
