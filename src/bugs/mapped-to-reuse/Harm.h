#ifndef ROLLFUZZ_BUGS_MAPPED_TO_REUSE_HARM_H
#define ROLLFUZZ_BUGS_MAPPED_TO_REUSE_HARM_H

#include "src/protocol/Signature.h"

namespace rollfuzz {

inline const Signature kStaleMappedTo{Oracle::Snapshot, "mappedTo-left",
                                      "never-undone"};

} // namespace rollfuzz

#endif // ROLLFUZZ_BUGS_MAPPED_TO_REUSE_HARM_H
