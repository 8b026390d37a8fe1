// The calls through which the recompiled interpreter reaches the probe. The
// planter puts them in place.

#ifndef ROLLFUZZ_TRANSFORM_HOOKS_H
#define ROLLFUZZ_TRANSFORM_HOOKS_H

namespace mlir {
class DiagnosedSilenceableFailure;
class Operation;
class Region;
class ValueRange;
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

/// What a tracking listener is told.
void heardReplaced(mlir::Operation *op, mlir::ValueRange values);
void heardErased(mlir::Operation *op);

} // namespace rollfuzz::hooks

#endif // ROLLFUZZ_TRANSFORM_HOOKS_H
