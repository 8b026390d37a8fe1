// With rollback off, the unused casts of a pattern that succeeds are erased in
// the order of a hash set, so one that only those use may stay. The reuse twin
// sees it, and CastsErasedInHashOrder.h recognizes the cause.

#ifndef ROLLFUZZ_DRIVER_KNOWN_DEADCASTSKEPT_H
#define ROLLFUZZ_DRIVER_KNOWN_DEADCASTSKEPT_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

/// Reconciling would remove them, so only a failed conversion shows it.
inline const Signature kDeadCastsKept{Oracle::ReuseTwin, "casts",
                                      "dead-casts-kept"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_DEADCASTSKEPT_H
