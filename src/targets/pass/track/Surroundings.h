// The ops and blocks that a pattern is likely to touch, as they were before it
// was called.

#ifndef ROLLFUZZ_PASS_TRACK_SURROUNDINGS_H
#define ROLLFUZZ_PASS_TRACK_SURROUNDINGS_H

#include "src/targets/pass/track/Journal.h"

#include "llvm/ADT/DenseSet.h"

namespace rollfuzz::passes {

/// What a pattern has told the rewriter of.
struct Announced {
  void clear();

  using Set = llvm::SmallDenseSet<Address, 8>;
  /// Ops; and for the other two, blocks as well.
  Set modified, placed, erased;
  /// The ops that have gained or lost an op or a block.
  Set reshaped;
};

struct Alteration {
  /// For a signature, as in `changes-operand`.
  std::string how;
  std::vector<std::string> details;
  Deed deed;
};

class Surroundings {
public:
  enum class Reach : uint8_t { Op, Near, Everything };
  void capture(mlir::Operation *op, Reach reach);

  /// The first difference that `excused` does not account for. Objects from
  /// `firstNew` on are passed over.
  std::optional<Alteration> findAlteration(const Announced &excused,
                                           Serial firstNew,
                                           const Journal &journal);
  /// Null unless the op was captured.
  const OpLabel *labelOf(Address op) const;

private:
  struct HeldOp {
    mlir::Operation *op;
    OpLabel label;
    mlir::Block *block;
    mlir::Operation *previous;
    size_t firstFact, pastLastFact;
  };
  struct HeldBlock {
    mlir::Block *block;
    size_t firstFact, pastLastFact;
  };

  void hold(mlir::Operation *op);
  void hold(mlir::Block *block);
  void holdTree(mlir::Operation *op, size_t &left);
  void holdNeighbours(mlir::Operation *op);
  std::optional<Alteration> compare(size_t first, size_t pastLast,
                                    const Journal &journal);

  std::vector<HeldOp> ops;
  std::vector<HeldBlock> blocks;
  Facts facts;
  /// Kept for their memory.
  Facts before, now;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_SURROUNDINGS_H
