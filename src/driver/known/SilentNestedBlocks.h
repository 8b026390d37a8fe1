// On 19, the listener is not told of the blocks inside an erased op. The
// listener oracle sees it.

#ifndef ROLLFUZZ_DRIVER_KNOWN_SILENTNESTEDBLOCKS_H
#define ROLLFUZZ_DRIVER_KNOWN_SILENTNESTEDBLOCKS_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

inline const Signature kSilentNestedBlocks{
    Oracle::Listener, "missing-block-erased", "inside-erased-op"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_SILENTNESTEDBLOCKS_H
