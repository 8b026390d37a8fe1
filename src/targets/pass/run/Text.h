// Reads and prints IR of the host's dialects, outside any run.

#ifndef ROLLFUZZ_PASS_RUN_TEXT_H
#define ROLLFUZZ_PASS_RUN_TEXT_H

#include "mlir/IR/MLIRContext.h"
#include "mlir/IR/Operation.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/Error.h"

namespace rollfuzz::passes {

using OwnedIR = mlir::OwningOpRef<mlir::Operation *>;

/// It allows unregistered ops, and prints no diagnostic.
std::unique_ptr<mlir::MLIRContext> makeContext();
/// One such context, for all who need no fresh one.
mlir::MLIRContext &sharedContext();

/// A fresh one if the text may have resources, which a second parse in one
/// context would rename. Otherwise null.
std::unique_ptr<mlir::MLIRContext>
makeContextIfResourcesIn(llvm::StringRef text);

inline bool isBytecode(llvm::StringRef text) {
  return text.starts_with("ML\xEFR");
}

/// Takes text or bytecode, and verifies it. An error names `file`, the line and
/// the cause.
llvm::Expected<OwnedIR> parseIR(llvm::StringRef text, llvm::StringRef file,
                                mlir::MLIRContext &context,
                                bool addsModule = true);

/// Empty if the IR does not verify.
std::string printIfValid(mlir::Operation *root);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_RUN_TEXT_H
