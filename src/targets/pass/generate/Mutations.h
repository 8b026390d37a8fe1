// Changes to IR of any dialect. They know of an op only what it declares: its
// operands, attributes, traits and interfaces. Each says whether it changed
// anything, and may leave IR that does not verify, so the caller checks.

#ifndef ROLLFUZZ_PASS_GENERATE_MUTATIONS_H
#define ROLLFUZZ_PASS_GENERATE_MUTATIONS_H

#include "src/support/Random.h"

#include "mlir/IR/Operation.h"
#include "mlir/IR/OwningOpRef.h"

namespace rollfuzz::passes {

/// The ops in the body of something. Transform scripts are left alone, since
/// their verifiers abort on an op of another dialect.
std::vector<mlir::Operation *> mutableOpsIn(mlir::Operation *root);

/// Those of its operands and results, and the types inside them.
llvm::SmallVector<mlir::Type> typesOf(mlir::Operation *op);

/// A value of the type that `user` may use: often one that is there already.
/// Null if there is none, and no function to take one.
mlir::Value drawValue(mlir::Operation *user, mlir::Type type, Random &random);

/// Copies ops, which may be of another module, to before `place`, with the
/// symbols that they use.
bool copyOps(llvm::ArrayRef<mlir::Operation *> ops, mlir::Operation *place,
             Random &random);

/// Gives one operand another value of its type.
bool rewire(mlir::Operation *op, Random &random);

bool duplicate(mlir::Operation *op, Random &random);
/// To before another op of its function, which may be in another region.
bool moveElsewhere(mlir::Operation *op, Random &random);
/// Repeats or drops an operand, or gives it a value of a type like its own.
bool reshapeOperands(mlir::Operation *op, Random &random);

// These need the `Material` to have some ops.

/// Adds a copy of an op of the seeds before `op`.
bool graft(mlir::Operation *op, Random &random);
/// Adds several after `op`, each of which takes the result of the one before.
bool chain(mlir::Operation *op, Random &random);

// In Attributes.cpp.

/// Sets, changes or removes one: as another op has it, or to one nearby.
bool changeAttribute(mlir::Operation *op, Random &random);
/// Gives one operand a constant, often an extreme one.
bool makeConstant(mlir::Operation *op, Random &random);

// In Types.cpp.

/// Changes something about one of the op's types, and alike in all the IR.
bool retype(mlir::Operation *op, Random &random);

// In Ops.cpp.

/// Puts another op of its dialect in its place, with the same operands.
bool swapForSibling(mlir::Operation *op, Random &random);
/// Adds an op of its dialect or of another seed's, above all one that no seed
/// has, by trying operands, results and attributes until it verifies.
bool invent(mlir::Operation *op, Random &random);
/// Moves it into the region of an op like one of the seeds'.
bool nest(mlir::Operation *op, Random &random);

// In Mend.cpp.

/// Gives each op that no longer verifies a result or an operand of the type
/// that it asks for. False unless that helps.
bool mend(mlir::Operation *root);

// In Focus.cpp.

/// Erases all of its function that the op does not need.
bool focusOn(mlir::Operation *op, Random &random);
/// Has each function return what it computes, so that a run can tell.
bool exposeResults(mlir::Operation *root, bool evenIfUsed);
/// Replaces each op that cannot be run, such as a call of an outside function,
/// by ops that add its integers to a sum in memory.
bool exposeEffects(mlir::Operation *root);
/// The functions with a body, other than those inside one.
std::vector<mlir::Operation *> functionsIn(mlir::Operation *root);
/// A copy of the function, the symbols that it needs, and the ops around them.
mlir::OwningOpRef<mlir::Operation *>
copyAlone(mlir::Operation *function,
          llvm::ArrayRef<mlir::Operation *> others = {});

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_GENERATE_MUTATIONS_H
