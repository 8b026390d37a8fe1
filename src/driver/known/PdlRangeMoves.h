// A PDL pattern is matched before any pattern runs, and keeps a range of its
// op's operands. An undo restores operands, but not where they are stored.

#ifndef ROLLFUZZ_DRIVER_KNOWN_PDLRANGEMOVES_H
#define ROLLFUZZ_DRIVER_KNOWN_PDLRANGEMOVES_H

#include "src/driver/known/KnownBugs.h"

#include "mlir/IR/Operation.h"

namespace rollfuzz::known {

inline Address storageOfOperands(mlir::Operation *op) {
  return op->getNumOperands() > 0 ? op->getOpOperands().data() : nullptr;
}

/// Such a pattern is about to run. It was matched with the operands at
/// `matched`.
inline void foreseeStaleRange(KnownBugs &run, mlir::Operation *op,
                              Address matched) {
  if (storageOfOperands(op) != matched)
    run.foresee({Oracle::Sanity, "crash", "pdl-range-moves"}, Severity::Crash,
                "a PDL pattern reads the operands of {0} where they were "
                "before an undo",
                {op});
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_PDLRANGEMOVES_H
