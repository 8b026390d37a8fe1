// With rollback off, an erased op is freed at once, but stays in the lists of
// ops to legalize. A new op at its address is then legalized in its turn.

#ifndef ROLLFUZZ_DRIVER_KNOWN_ERASEDOPSTAYSLISTED_H
#define ROLLFUZZ_DRIVER_KNOWN_ERASEDOPSTAYSLISTED_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

/// In the sets of a pattern's new and modified ops.
inline const Signature kErasedOpStaysListed{Oracle::Dangling, "patternNewOps",
                                            "without-rollback"};

/// `heir` has the address of an erased op that the driver has yet to get to.
inline void foreseeTakenTurn(KnownBugs &run, Address heir) {
  run.foresee({Oracle::ReuseTwin, "order", "turn-of-erased-op"},
              Severity::Latent,
              "with rollback off, {0} takes the turn of an erased op whose "
              "address it has",
              {heir});
}

/// `legalize` is about to walk over `heir`, which a plain builder has made at
/// the address of an erased op.
inline void foreseeTakenForErased(KnownBugs &run, Address heir) {
  run.foresee({Oracle::ReuseTwin, "order", "taken-for-erased"},
              Severity::Latent,
              "with rollback off, `legalize` takes {0} for the erased op whose "
              "address it has",
              {heir});
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_ERASEDOPSTAYSLISTED_H
