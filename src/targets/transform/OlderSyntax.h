// After MLIR 23, an op's own syntax refuses its attributes in `{...}`, where
// stored cases have them.

#ifndef ROLLFUZZ_TRANSFORM_OLDERSYNTAX_H
#define ROLLFUZZ_TRANSFORM_OLDERSYNTAX_H

#include "mlir/IR/BuiltinOps.h"

namespace rollfuzz::handles {

/// Parses and verifies a file in which transform ops have such attributes, on
/// any MLIR. Diagnostics have the lines of `text`.
mlir::OwningOpRef<mlir::ModuleOp> parseOlderSyntax(llvm::StringRef text,
                                                   mlir::MLIRContext &context);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_OLDERSYNTAX_H
