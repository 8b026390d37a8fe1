// A converter that has a rule for values does not cache, and then takes a
// rule's failure for a conversion to no types.

#ifndef ROLLFUZZ_DRIVER_KNOWN_UNCACHEDFAILURE_H
#define ROLLFUZZ_DRIVER_KNOWN_UNCACHEDFAILURE_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

inline const Signature kUncachedFailure{Oracle::Converter, "types",
                                        "uncached-failure"};

/// A rule of such a converter is about to answer that it fails for `type`.
inline void foreseeUncachedFailure(KnownBugs &run, const llvm::Twine &type) {
  run.foresee(kUncachedFailure, Severity::WrongIR,
              "a context-aware converter takes its rule's failure for " + type +
                  " as a conversion to no types");
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_UNCACHEDFAILURE_H
