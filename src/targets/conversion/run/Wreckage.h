#ifndef ROLLFUZZ_CONVERSION_RUN_WRECKAGE_H
#define ROLLFUZZ_CONVERSION_RUN_WRECKAGE_H

#include "llvm/ADT/ArrayRef.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace rollfuzz {

/// Frees the heap memory owned by IR that will never be destroyed: the pool's
/// live blocks, and the live ones among `ops`. It follows no link between
/// them, so the IR may be in any state. It cannot be used afterwards.
void releaseWreckage(llvm::ArrayRef<mlir::Operation *> ops);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_WRECKAGE_H
