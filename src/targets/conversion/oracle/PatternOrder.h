// Which patterns the driver must offer for an op, and in what order.
//
// A pattern that declares no op, or only a legal one, goes by its benefit. A
// more direct way to the target goes before a longer one, as upstream's tests
// demand. Nothing says where PDL patterns come among the others, nor that a
// pattern which cannot reach the target is left out.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_PATTERNORDER_H
#define ROLLFUZZ_CONVERSION_ORACLE_PATTERNORDER_H

#include "src/targets/conversion/run/PatternNumber.h"

namespace rollfuzz {

/// A bit for each number.
using PatternSet = uint64_t;

class PatternOrder {
public:
  explicit PatternOrder(const Case &input);

  /// Those with this root or none, and those of them that may not be left out.
  /// A PDL pattern is needed only once it has matched.
  PatternSet matching(OpKind kind) const { return byRoot(kind) | anyOp; }
  PatternSet needed(OpKind kind) const { return matching(kind) & viable; }
  /// Those that may not be offered after this one.
  PatternSet ahead(int number) const;

private:
  PatternSet byRoot(OpKind kind) const {
    return rooted[static_cast<size_t>(kind)];
  }
  /// How many patterns it takes to get from an op of this kind to the target;
  /// empty if there is no way.
  std::optional<int> distanceOf(OpKind kind) const;
  std::optional<int> distanceBy(const PatternRecipe &pattern) const;

  const Case &input;
  std::array<PatternSet, kOpNames.size()> rooted{};
  PatternSet anyOp = 0, viable = 0;
  std::array<int, kMaxPatterns> distances{};
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_PATTERNORDER_H
