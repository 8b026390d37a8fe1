// Inlining a block takes the insertion point along, but one at the block's end
// goes on naming the end of that block, which is erased.

#ifndef ROLLFUZZ_DRIVER_KNOWN_POINTININLINEDBLOCK_H
#define ROLLFUZZ_DRIVER_KNOWN_POINTININLINEDBLOCK_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

inline const Signature kPointInInlinedBlock{Oracle::Handover, "insertion-point",
                                            "end-of-inlined-block"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_POINTININLINEDBLOCK_H
