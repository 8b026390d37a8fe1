// The case's patterns and folders: they plan on the model, then act on the IR.

#ifndef ROLLFUZZ_CONVERSION_RUN_PATTERNS_H
#define ROLLFUZZ_CONVERSION_RUN_PATTERNS_H

#include "src/targets/conversion/run/RunState.h"

namespace mlir {
class ConversionPatternRewriter;
class TypeConverter;
} // namespace mlir

namespace rollfuzz {

/// Runs the first `actionCount` actions of `pattern` on `op`. `operands` are
/// the adaptor's. It succeeds if it ran them all and changed its root.
mlir::LogicalResult runPattern(RunState &run, const PatternRecipe &pattern,
                               size_t actionCount, mlir::Operation *op,
                               llvm::ArrayRef<mlir::ValueRange> operands,
                               const mlir::TypeConverter *converter,
                               mlir::ConversionPatternRewriter &rewriter);

/// The folder of every `rf` op whose `fold` property is set.
class Folder {
public:
  explicit Folder(RunState &run) : run(run) {}

  mlir::LogicalResult fold(mlir::Operation *op,
                           llvm::SmallVectorImpl<mlir::OpFoldResult> &results);
  /// Has the model follow the driver, which replaces `op` with `results`.
  void follow(mlir::Operation *op, llvm::ArrayRef<mlir::Value> results);

  /// Folds that changed nothing, since the driver last went on to patterns.
  int idleFolds = 0;

private:
  mlir::LogicalResult
  tryFold(mlir::Operation *op,
          llvm::SmallVectorImpl<mlir::OpFoldResult> &results);
  bool allowsReplacement(Id op, llvm::ArrayRef<Id> values);
  Ids operandsToForward(Id op) const;
  mlir::LogicalResult foldForever(Id op);

  RunState &run;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_PATTERNS_H
