// Casts are reconciled in the order of their addresses. The twins see it, as
// outputs that were the same right after the commit.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CASTORDER_H
#define ROLLFUZZ_DRIVER_KNOWN_CASTORDER_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

inline const Signature kCastOrder{Oracle::ReuseTwin, "casts",
                                  "reconciled-by-address"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CASTORDER_H
