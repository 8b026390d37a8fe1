#ifndef ROLLFUZZ_CONVERSION_RUN_FOLDER_H
#define ROLLFUZZ_CONVERSION_RUN_FOLDER_H

#include "src/targets/conversion/run/RunState.h"

#include "mlir/IR/OpDefinition.h"

namespace rollfuzz {

class Runner;

/// The folder of every `rf` op whose `fold` property is set.
class Folder {
public:
  explicit Folder(Runner &runner);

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
  mlir::LogicalResult
  foldNewOp(mlir::Operation *op,
            llvm::SmallVectorImpl<mlir::OpFoldResult> &results);
  bool allowsReplacement(Id op, llvm::ArrayRef<Id> values);
  mlir::LogicalResult foldForever(Id op);

  Runner &runner;
  RunState &run;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_FOLDER_H
