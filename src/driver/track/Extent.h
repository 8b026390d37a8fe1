// What a snapshot covers. A small case can afford everything before each
// attempt. In a large input that would cost the square of its size, so an
// attempt gets just the IR and the table entries around its op.

#ifndef ROLLFUZZ_DRIVER_TRACK_EXTENT_H
#define ROLLFUZZ_DRIVER_TRACK_EXTENT_H

#include "src/alloc/Pool.h"
#include "src/driver/probe/Probe.h"

namespace mlir {
class Block;
} // namespace mlir

namespace rollfuzz {

struct Extent {
  static constexpr size_t kAll = SIZE_MAX;

  /// Each op and all that it holds, with every table.
  static Extent whole(llvm::ArrayRef<mlir::Operation *> roots);
  /// The op, the start of what it holds, the ops around it and those with which
  /// it shares values or blocks, and the entries for its values.
  static Extent around(mlir::Operation *op, Driver driver);

  bool leavesOut(Address object) const {
    return firstLeftOut && Pool::get().serialAt(object) >= *firstLeftOut;
  }

  /// Each with how many of the ops inside it are covered.
  llvm::SmallVector<std::pair<mlir::Operation *, size_t>, 1> ops;
  /// Without their ops.
  llvm::SmallVector<mlir::Block *, 2> blocks;
  /// Tables and keys; empty for all.
  std::vector<Entry> entries;
  /// If set, this object and all later ones are passed over.
  std::optional<Serial> firstLeftOut;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_TRACK_EXTENT_H
