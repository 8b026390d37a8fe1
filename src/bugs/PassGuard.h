// What the checks on real passes offer the guards, beside the symptoms of
// src/driver/track.

#ifndef ROLLFUZZ_BUGS_PASSGUARD_H
#define ROLLFUZZ_BUGS_PASSGUARD_H

#include "src/bugs/Guard.h"

namespace rollfuzz::events {
/// Its output has been checked too.
struct ConversionIsOver {};
} // namespace rollfuzz::events

namespace rollfuzz::symptoms {

// These come with the finding, to which a guard gives its own signature and
// words.

struct HangInConversion {
  Finding &finding;
  Driver driver;
  /// The op that is being folded, or null.
  mlir::Operation *folding;
};
/// With rollback off, the driver touches freed IR as it gives a result up.
struct FreedWhileGivingUp {
  Finding &finding;
};
/// A conversion has left an operand null or freed.
struct LostOperand {
  Finding &finding;
  /// For the guard to set: the `Step::origin` of the step that lost it.
  int &origin;
};

} // namespace rollfuzz::symptoms

#endif // ROLLFUZZ_BUGS_PASSGUARD_H
