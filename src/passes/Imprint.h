// A snapshot of chosen ops and blocks. Each is recorded by itself, with its
// place given by its neighbour, so the cost does not depend on the IR around.

#ifndef ROLLFUZZ_PASSES_IMPRINT_H
#define ROLLFUZZ_PASSES_IMPRINT_H

#include "src/alloc/Pool.h"
#include "src/oracle/Snapshot.h"

namespace mlir {
class Block;
class Operation;
} // namespace mlir

namespace rollfuzz::passes {

struct Change {
  Aspect aspect;
  /// The op or block.
  Address subject;
  /// What it had in this aspect, and has now.
  Address was, is;
  std::string before, after;
};

/// What a modification's undo must restore: all but the op's place and types.
size_t fingerprintOf(mlir::Operation *op);

class Imprint {
public:
  /// Starts afresh. Objects made from now on are left out of a comparison.
  void reset();

  /// The op and all that it holds.
  void addTree(mlir::Operation *op);
  /// The op, the start of what it holds, the ops around it, and the ops with
  /// which it shares values or blocks.
  void addNeighbourhood(mlir::Operation *op);

  /// The first thing that is no longer so. All must still be allocated.
  std::optional<Change> findChange(const Witness &witness) const;

private:
  struct Member {
    void *object;
    bool isOp;
  };

  void add(mlir::Operation *op);
  void add(mlir::Block *block);
  void addTree(mlir::Operation *op, size_t &budget);
  void capture(Member member, Facts &into) const;

  std::vector<Member> members;
  Facts facts;
  Serial firstNew = 0;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASSES_IMPRINT_H
