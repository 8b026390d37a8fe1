// Collects the entries of the driver's tables. It runs before every attempt and
// after every undo, so it keeps its memory and is built without ASan.

#ifndef ROLLFUZZ_DRIVER_PROBE_ENTRYLIST_H
#define ROLLFUZZ_DRIVER_PROBE_ENTRYLIST_H

#include "src/driver/probe/DriverState.h"

#include "llvm/ADT/ArrayRef.h"

namespace rollfuzz {

class EntryList {
public:
  void clear();
  void add(Table table, llvm::ArrayRef<Address> key,
           llvm::ArrayRef<Address> value = {});
  /// Makes these, sorted, the entries of `state`.
  void sortInto(DriverState &state);

private:
  struct Row {
    /// The table in the top byte, and then the key's first address.
    uint64_t order;
    uint32_t first;
    uint16_t keySize, valueSize;
  };

  std::vector<Row> rows;
  std::vector<Address> addresses;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_PROBE_ENTRYLIST_H
