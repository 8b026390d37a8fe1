// The driver's private state as plain data.

#ifndef ROLLFUZZ_DRIVER_PROBE_DRIVERSTATE_H
#define ROLLFUZZ_DRIVER_PROBE_DRIVERSTATE_H

#include "src/protocol/DriverTerms.h"
#include "src/support/Address.h"

#include "llvm/ADT/SmallVector.h"

#include <array>
#include <cstdint>
#include <vector>

namespace rollfuzz {

using Addresses = llvm::SmallVector<Address, 2>;

struct Entry {
  Table table;
  Addresses key, value;

  /// Orders by table and key alone.
  bool operator<(const Entry &other) const;
};

struct DriverState {
  /// Sorted.
  std::vector<Entry> entries;
  /// The length of the rewrite log.
  unsigned stepCount = 0;

  const Entry *find(Table table, const Addresses &key) const;
  /// The entry of the driver's cast that has this result, or null.
  const Entry *castDefining(Address value) const;
};

/// One rewrite in the log.
struct Step {
  StepKind kind;
  /// The op, block or value that it is about.
  Address subject;
  /// The key that it wrote in the mapping, for a cast, or on MLIR 19 for a
  /// replaced value.
  Addresses mappedKey;
  /// What the observer returned when the step was logged.
  int origin = 0;
  /// For a block that is moved or erased: the region that it left.
  Address region = nullptr;
  /// That region had no op, as one in an `OperationState`.
  bool leftLooseRegion = false;
  /// It is a modification that only brackets a fold which is being tried.
  bool isBracket = false;

  bool isCastOfOne() const {
    return kind == StepKind::Cast && mappedKey.size() == 1;
  }
  bool replaces() const {
    return kind == StepKind::ReplaceOp || kind == StepKind::ReplaceValue;
  }
  template <typename Object>
  Object *subjectAs() const {
    return objectAt<Object>(subject);
  }
};

} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_PROBE_DRIVERSTATE_H
