// An analysis converts a clone, and tells the user's listener of those changes.
// The listener oracle sees it.

#ifndef ROLLFUZZ_DRIVER_KNOWN_ANALYSISNOTIFIES_H
#define ROLLFUZZ_DRIVER_KNOWN_ANALYSISNOTIFIES_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

inline const Signature kAnalysisNotifies{Oracle::Listener, "false-change",
                                         "in-analysis"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_ANALYSISNOTIFIES_H
