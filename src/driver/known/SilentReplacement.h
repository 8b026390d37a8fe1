// With rollback off, the uses of a value, and the branches to a converted
// block, are changed behind the listener's back.

#ifndef ROLLFUZZ_DRIVER_KNOWN_SILENTREPLACEMENT_H
#define ROLLFUZZ_DRIVER_KNOWN_SILENTREPLACEMENT_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

inline const Signature kSilentReplacement{
    Oracle::Listener, "missing-op-modified", "without-rollback"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_SILENTREPLACEMENT_H
