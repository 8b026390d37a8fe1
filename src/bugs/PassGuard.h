// What the checks on real passes offer the guards, beside the symptoms of
// src/driver/track.

#ifndef ROLLFUZZ_BUGS_PASSGUARD_H
#define ROLLFUZZ_BUGS_PASSGUARD_H

#include "src/bugs/Guard.h"

namespace rollfuzz::symptoms {

/// A conversion hangs while it folds the op.
struct HangInFold {
  mlir::Operation *op;
};
/// With rollback off, the driver touches freed IR as it gives a result up.
struct FreedWhileGivingUp {};
/// A conversion has left an operand null or freed.
struct LostOperand {};

} // namespace rollfuzz::symptoms

#endif // ROLLFUZZ_BUGS_PASSGUARD_H
