// No undo removes a region from `regionToConverter`. That is state which the
// driver allows itself, for just those regions whose types the undone attempt
// asked it to convert. The snapshot oracle sees it.

#ifndef ROLLFUZZ_DRIVER_KNOWN_STALEREGIONCONVERTER_H
#define ROLLFUZZ_DRIVER_KNOWN_STALEREGIONCONVERTER_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

inline const Signature kStaleRegionConverter{
    Oracle::Snapshot, "regionToConverter-left", "never-undone"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_STALEREGIONCONVERTER_H
