// No undo removes a value from `mappedTo`. When a new value takes the address,
// the commit builds casts for it that nothing needs.

#ifndef ROLLFUZZ_DRIVER_KNOWN_MAPPEDTOREUSE_H
#define ROLLFUZZ_DRIVER_KNOWN_MAPPEDTOREUSE_H

#include "src/alloc/Pool.h"
#include "src/driver/probe/Probe.h"
#include "src/protocol/Signature.h"

namespace rollfuzz::known {

/// The entry that is left, and the other casts that a reuse then brings.
inline const Signature kStaleMappedTo{Oracle::Snapshot, "mappedTo-left",
                                      "never-undone"},
    kMappedToReuse{Oracle::ReuseTwin, "casts", "stale-mappedTo"};

inline bool isMappedTo(const DriverState &state, Address value) {
  return llvm::any_of(state.entries, [&](const Entry &entry) {
    return entry.table == Table::Mapping &&
           llvm::is_contained(entry.value, value);
  });
}

/// Whether `mappedTo` names a reused address that nothing is mapped to.
inline bool isMappedToMisled(Driver driver) {
  const Pool &pool = Pool::get();
  if (pool.reuseCount() == 0)
    return false;
  DriverState state;
  driver.capture(state);
  return llvm::any_of(state.entries, [&](const Entry &entry) {
    Serial serial = entry.table == Table::MappedTo
                        ? pool.serialAt(entry.key.front())
                        : kNoSerial;
    return serial != kNoSerial && pool.allObjects()[serial].live &&
           pool.allObjects()[serial].predecessor != kNoSerial &&
           !isMappedTo(state, entry.key.front());
  });
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_MAPPEDTOREUSE_H
