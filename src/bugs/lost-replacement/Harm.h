#ifndef ROLLFUZZ_BUGS_LOST_REPLACEMENT_HARM_H
#define ROLLFUZZ_BUGS_LOST_REPLACEMENT_HARM_H

#include "src/protocol/Signature.h"

namespace rollfuzz {

inline const Signature kLostReplacement{Oracle::Snapshot, "mapping-lost",
                                        "cast-overwrote-replacement"},
    kLostCast{Oracle::Snapshot, "mapping-lost", "cast-overwrote-cast"},
    kLostCastOfReplaced{Oracle::Snapshot, "mapping-lost",
                        "replacement-overwrote-cast"};

} // namespace rollfuzz

#endif // ROLLFUZZ_BUGS_LOST_REPLACEMENT_HARM_H
