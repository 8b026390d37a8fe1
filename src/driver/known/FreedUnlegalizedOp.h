// `unlegalizedOps` keeps an op that is later freed along with an op around it.
// The outcome oracle sees it.

#ifndef ROLLFUZZ_DRIVER_KNOWN_FREEDUNLEGALIZEDOP_H
#define ROLLFUZZ_DRIVER_KNOWN_FREEDUNLEGALIZEDOP_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

inline const Signature kFreedUnlegalizedOp{
    Oracle::Outcome, "unlegalized-op-freed", "with-its-parent"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_FREEDUNLEGALIZEDOP_H
