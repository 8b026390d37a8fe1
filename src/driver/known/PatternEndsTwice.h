// When a pattern's result is illegal, the listener hears `notifyPatternEnd`
// twice. The listener oracle sees it.

#ifndef ROLLFUZZ_DRIVER_KNOWN_PATTERNENDSTWICE_H
#define ROLLFUZZ_DRIVER_KNOWN_PATTERNENDSTWICE_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

inline const Signature kPatternEndsTwice{Oracle::Listener, "pattern-ends-twice",
                                         "illegal-result"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_PATTERNENDSTWICE_H
