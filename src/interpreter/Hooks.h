// The calls through which the recompiled interpreter reaches its observer. The
// planter puts them in place.

#ifndef ROLLFUZZ_INTERPRETER_HOOKS_H
#define ROLLFUZZ_INTERPRETER_HOOKS_H

#include "mlir/IR/ValueRange.h"

namespace mlir {
class DiagnosedSilenceableFailure;
namespace transform {
class TransformState;
} // namespace transform
} // namespace mlir

namespace rollfuzz::hooks {

/// Whether `applyTransform` is to hand its step to `observeStep`, which calls
/// it again to do the work.
bool divertsStep();
mlir::DiagnosedSilenceableFailure
observeStep(mlir::transform::TransformState &state, mlir::Operation *step);

/// A region's frame is about to be dropped.
void leavingRegion(mlir::transform::TransformState &state,
                   mlir::Region *region) noexcept;

/// A handle is about to get its payload, which nothing has read yet.
void binding(mlir::Value handle, llvm::ArrayRef<mlir::Operation *> ops);
void binding(mlir::Value handle, mlir::ValueRange values);

/// This is about to take another's place in the handles. It may be null.
void substituting(mlir::Operation *op);
void substituting(mlir::Value value);

/// `apply_patterns` is about to give these to the greedy driver. Returns them.
llvm::ArrayRef<mlir::Operation *>
rewriting(llvm::ArrayRef<mlir::Operation *> ops);

/// What a tracking listener is told.
void heardReplaced(mlir::Operation *op, mlir::ValueRange values);
void heardErased(mlir::Operation *op);

} // namespace rollfuzz::hooks

#endif // ROLLFUZZ_INTERPRETER_HOOKS_H
