// A pattern's call of `legalize` empties the list of the ops that the pattern
// has made or changed, so they are never legalized. The outcome oracle sees it.

#ifndef ROLLFUZZ_DRIVER_KNOWN_LEGALIZEFORGETSOPS_H
#define ROLLFUZZ_DRIVER_KNOWN_LEGALIZEFORGETSOPS_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

inline const Signature kLegalizeForgetsOps{Oracle::Outcome, "op-not-legalized",
                                           "before-legalize"};

/// With rollback off, an attempt begins inside such a call. As it ends, it will
/// take the caller's casts for its own, and erase them.
inline void foreseeErasedCasts(KnownBugs &run, Driver driver) {
  for (Address cast : driver.listForPattern(Table::PatternCasts))
    run.foresee({Oracle::Sanity, "crash", "legalize-erases-casts"},
                Severity::Crash,
                "with rollback off, an attempt inside `legalize` erases {0}, "
                "which its caller was handed",
                {cast});
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_LEGALIZEFORGETSOPS_H
