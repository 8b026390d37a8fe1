// No undo removes a region from `regionToConverter`. The snapshot oracle sees
// it; no harm has been shown.

#ifndef ROLLFUZZ_DRIVER_KNOWN_STALEREGIONCONVERTER_H
#define ROLLFUZZ_DRIVER_KNOWN_STALEREGIONCONVERTER_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

inline const Signature kStaleRegionConverter{
    Oracle::Snapshot, "regionToConverter-left", "never-undone"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_STALEREGIONCONVERTER_H
