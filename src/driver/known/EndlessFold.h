// A folder that returns its op's own result has folded it in place, by MLIR's
// convention, although nothing changed. The driver then folds it again. A
// generated folder counts the rounds; a real one shows as a hang in the fold of
// an op that reads its own result.

#ifndef ROLLFUZZ_DRIVER_KNOWN_ENDLESSFOLD_H
#define ROLLFUZZ_DRIVER_KNOWN_ENDLESSFOLD_H

#include "src/protocol/Signature.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SetVector.h"

namespace rollfuzz::known {

inline const Signature kEndlessFold{Oracle::Sanity, "hang",
                                    "fold-that-changes-nothing"};

/// Whether the op's operands come from its own results, so that a sound folder
/// can return one. Any other hang in a fold is the folder's own.
inline bool feedsItself(mlir::Operation *op) {
  llvm::SetVector<mlir::Operation *> sources;
  sources.insert(op);
  for (size_t next = 0; next < sources.size(); ++next) {
    for (mlir::Value operand : sources[next]->getOperands()) {
      mlir::Operation *source = operand ? operand.getDefiningOp() : nullptr;
      if (source == op)
        return true;
      if (source)
        sources.insert(source);
    }
  }
  return false;
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_ENDLESSFOLD_H
