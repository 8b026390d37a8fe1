// Dominance and validity of a `PlainIR`. The rules are MLIR's, made stricter
// where the driver's delayed replacements need it, so that an IR which passes
// them stays valid whatever casts a correct driver adds.

#ifndef ROLLFUZZ_CONVERSION_CASE_SCOPES_H
#define ROLLFUZZ_CONVERSION_CASE_SCOPES_H

#include "src/targets/conversion/case/PlainIR.h"

namespace rollfuzz {

/// A broken rule, and the op that breaks it.
struct Violation {
  const char *rule = nullptr;
  Id op = kNone;
  explicit operator bool() const { return rule; }
};

/// Describes an IR as it was at construction.
class Scopes {
public:
  explicit Scopes(const PlainIR &ir);

  Violation findViolation() const;

  /// Whether an op at `place` may use `value`.
  bool isAvailable(Id value, Place place) const;
  /// The live values that an op at `place` may use, nearest first.
  Ids valuesAt(Place place) const;
  /// Whether the block is linked in and outside every erased op.
  bool isLive(Id block) const { return facts[block].live; }
  bool isReachable(Id block) const { return facts[block].reachable; }
  /// The closest block that dominates a reachable one; `kNone` for the entry.
  Id dominatorOf(Id block) const;

private:
  struct BlockFacts {
    bool live = false, reachable = false;
    /// Sets of blocks in one region, by position.
    uint32_t self = 0, dominators = 0;
  };

  void analyzeRegion(Id region, int depth);
  void findDominators(llvm::ArrayRef<Id> blocks);
  bool dominates(Id value, Place place, bool ordered) const;
  /// Whether `op` in `home`, or for `kNone` its start, dominates `place`.
  bool precedes(Id home, Id op, Place place, bool ordered) const;
  /// With `viewed`, what is used may be one of the driver's casts of `value`.
  bool isAvailable(Id value, Place place, bool ordered, bool viewed,
                   int &budget) const;
  Violation checkBlock(Id block) const;
  const char *checkOp(Id op) const;

  const PlainIR &ir;
  llvm::SmallVector<BlockFacts, 32> facts;
  /// Each op's position in its block.
  llvm::SmallVector<int, 128> order;
  Violation tooLarge;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_SCOPES_H
