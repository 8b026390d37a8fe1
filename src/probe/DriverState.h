// The driver's private state as plain data. Addresses are never dereferenced:
// a value is its `getImpl()`, and anything else is itself.

#ifndef ROLLFUZZ_PROBE_DRIVERSTATE_H
#define ROLLFUZZ_PROBE_DRIVERSTATE_H

#include "llvm/ADT/SmallVector.h"

#include <array>
#include <cstdint>
#include <vector>

namespace rollfuzz {

using Address = const void *;
using Addresses = llvm::SmallVector<Address, 2>;

/// For those who know that the object is still there.
template <typename Object>
Object *objectAt(Address address) {
  return static_cast<Object *>(const_cast<void *>(address));
}

enum class Table : uint8_t {
  /// Values -> the values that replace them, or their cached cast.
  Mapping,
  MappedTo,
  ReplacedValues,
  IgnoredOps,
  ReplacedOps,
  NewOps,
  ModifiedOps,
  /// A cast's results -> its inputs. A freed cast has only its own address.
  Casts,
  /// A region -> its type converter.
  RegionConverters,
};
/// The names of the driver's own members.
inline constexpr std::array kTableNames{"mapping",
                                        "mappedTo",
                                        "replacedValues",
                                        "ignoredOps",
                                        "replacedOps",
                                        "patternNewOps",
                                        "patternModifiedOps",
                                        "unresolvedMaterializations",
                                        "regionToConverter"};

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

/// The kinds of rewrite in the driver's log.
enum class StepKind : uint8_t {
  CreateBlock,
  EraseBlock,
  InlineBlock,
  MoveBlock,
  ConvertBlock,
  MoveOp,
  ModifyOp,
  ReplaceOp,
  CreateOp,
  Cast,
  ReplaceValue,
};
inline constexpr std::array kStepNames{
    "create-block",  "erase-block", "inline-block", "move-block",
    "convert-block", "move-op",     "modify-op",    "replace-op",
    "create-op",     "cast",        "replace-value"};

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

  template <typename Object>
  Object *subjectAs() const {
    return objectAt<Object>(subject);
  }
};

} // namespace rollfuzz

#endif // ROLLFUZZ_PROBE_DRIVERSTATE_H
