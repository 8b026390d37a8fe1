// A pattern's call of `legalize` empties the list of the ops that the pattern
// has made or changed, so they are never legalized. The outcome oracle sees it.

#ifndef ROLLFUZZ_DRIVER_KNOWN_LEGALIZEFORGETSOPS_H
#define ROLLFUZZ_DRIVER_KNOWN_LEGALIZEFORGETSOPS_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

inline const Signature kLegalizeForgetsOps{Oracle::Outcome, "op-not-legalized",
                                           "before-legalize"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_LEGALIZEFORGETSOPS_H
