// The case's patterns: they plan on the model, then act on the IR.

#ifndef ROLLFUZZ_CONVERSION_RUN_PATTERNS_H
#define ROLLFUZZ_CONVERSION_RUN_PATTERNS_H

#include "src/targets/conversion/run/Runner.h"

namespace mlir {
class ConversionPatternRewriter;
class TypeConverter;
} // namespace mlir

namespace rollfuzz {

/// Runs the actions of the innermost attempt's pattern, or of its rehearsal.
/// `operands` are the adaptor's. It succeeds if it ran them all and changed its
/// root.
mlir::LogicalResult runPattern(Runner &runner, mlir::Operation *op,
                               llvm::ArrayRef<mlir::ValueRange> operands,
                               const mlir::TypeConverter *converter,
                               mlir::ConversionPatternRewriter &rewriter);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_PATTERNS_H
