// A folder that returns its op's own result has folded it in place, by MLIR's
// convention, although nothing changed. The driver then folds it again.

#include "src/bugs/PassGuard.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace rollfuzz;

/// Whether the op's operands come from its own results, so that a sound folder
/// can return one. Any other hang in a fold is the folder's own.
static bool feedsItself(Operation *op) {
  llvm::SetVector<Operation *> sources;
  sources.insert(op);
  for (size_t next = 0; next < sources.size(); ++next) {
    for (Value operand : sources[next]->getOperands()) {
      Operation *source = operand ? operand.getDefiningOp() : nullptr;
      if (source == op)
        return true;
      if (source)
        sources.insert(source);
    }
  }
  return false;
}

static Whenever endlessFold(+[](const Seen<symptoms::HangInConversion> &hang) {
  if (!hang.folding || !feedsItself(hang.folding) || !hang.claim())
    return;
  hang.finding.signature = {Oracle::Sanity, "hang",
                            "fold-that-changes-nothing"};
  hang.finding.summary = "the op folds in place for ever";
});
