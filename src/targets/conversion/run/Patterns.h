// The case's patterns: they plan on the model, then act on the IR.

#ifndef ROLLFUZZ_CONVERSION_RUN_PATTERNS_H
#define ROLLFUZZ_CONVERSION_RUN_PATTERNS_H

#include "src/targets/conversion/run/RunState.h"

namespace mlir {
class ConversionPatternRewriter;
class TypeConverter;
} // namespace mlir

namespace rollfuzz {

/// Runs the actions of a pattern, or of its rehearsal, on `op`. `number` is as
/// in PatternOrder.h, and `operands` are the adaptor's. It succeeds if it ran
/// them all and changed its root.
mlir::LogicalResult runPattern(RunState &run, int number, mlir::Operation *op,
                               llvm::ArrayRef<mlir::ValueRange> operands,
                               const mlir::TypeConverter *converter,
                               mlir::ConversionPatternRewriter &rewriter);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_PATTERNS_H
