#ifndef ROLLFUZZ_TRANSFORM_DIALECTS_H
#define ROLLFUZZ_TRANSFORM_DIALECTS_H

namespace mlir {
class MLIRContext;
} // namespace mlir

namespace rollfuzz::handles {

/// Loads the dialects, transform ops and passes that a case may use.
void loadDialects(mlir::MLIRContext &context);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_DIALECTS_H
