// The way from MLIR's IR to plain data.

#ifndef ROLLFUZZ_CASE_IMPORT_H
#define ROLLFUZZ_CASE_IMPORT_H

#include "src/case/PayloadDialect.h"

namespace rollfuzz {

struct ImportedIR {
  PlainIR ir;
  /// The op and the block behind each id; the outer block's is null.
  std::vector<mlir::Operation *> ops;
  std::vector<mlir::Block *> blocks;
};

/// Copies ops into the outer block. Every op and type must be one that
/// `dialect` has a kind for. An operand or successor that is null, or defined
/// outside the ops, becomes `kNone` without being read.
ImportedIR importIR(const PayloadDialect &dialect,
                    llvm::ArrayRef<mlir::Operation *> topOps);

} // namespace rollfuzz

#endif // ROLLFUZZ_CASE_IMPORT_H
