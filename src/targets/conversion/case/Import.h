// The way from MLIR's IR to plain data.

#ifndef ROLLFUZZ_CONVERSION_CASE_IMPORT_H
#define ROLLFUZZ_CONVERSION_CASE_IMPORT_H

#include "src/targets/conversion/case/PayloadDialect.h"

namespace rollfuzz {

struct ImportedIR {
  PlainIR ir;
  /// The op and the block behind each id; the outer block's is null.
  llvm::SmallVector<mlir::Operation *, 32> ops;
  llvm::SmallVector<mlir::Block *, 16> blocks;
};

/// Copies ops into the outer block. Every op and type must be one that
/// `dialect` has a kind for. An operand or successor that is null, or defined
/// outside the ops, becomes `kNone` without being read.
ImportedIR importIR(const PayloadDialect &dialect,
                    llvm::ArrayRef<mlir::Operation *> topOps);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_IMPORT_H
