// The undo of a new op unlinks its blocks, and that of a new block its ops, and
// leaves each to its own undo. What a plain builder made has none, and leaks.
// For an op, that takes a misuse of the rewriter.

#ifndef ROLLFUZZ_DRIVER_KNOWN_LEAKEDBLOCK_H
#define ROLLFUZZ_DRIVER_KNOWN_LEAKEDBLOCK_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

inline const Signature kLeakedBlock{Oracle::Sanity, "leaked-block",
                                    "made-by-builder"},
    kLeakedOp{Oracle::Sanity, "leaked-op", "made-by-builder"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_LEAKEDBLOCK_H
