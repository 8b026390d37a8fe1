// The dangling oracle: no driver table, operand or successor names freed IR.
//
// It sees only what the pool allocated, and only until the address is reused.

#ifndef ROLLFUZZ_DRIVER_TRACK_DANGLING_H
#define ROLLFUZZ_DRIVER_TRACK_DANGLING_H

#include "src/driver/track/Snapshot.h"

namespace rollfuzz {

/// Calls `visit` for each freed address in a table.
void forEachStaleAddress(
    const DriverState &state,
    llvm::function_ref<void(const Entry &, Address)> visit);

namespace symptoms {
struct StaleEntry {
  const Entry &entry;
};
} // namespace symptoms

void checkDangling(const Snapshot &snapshot, const Witness &witness,
                   FindingLog &log);

} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_TRACK_DANGLING_H
