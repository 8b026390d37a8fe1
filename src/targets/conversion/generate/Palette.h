#ifndef ROLLFUZZ_CONVERSION_GENERATE_PALETTE_H
#define ROLLFUZZ_CONVERSION_GENERATE_PALETTE_H

#include "src/support/Random.h"
#include "src/targets/conversion/actions/ActionTable.h"

namespace rollfuzz {

/// How large each part of a new case is drawn, at the most.
struct Sizes {
  /// It needs the option `large`.
  bool isLarge = false;
  int ops = 14;
  /// Regions that are nested in one line, before any other op is added.
  int nesting = 0;
  /// The operands, results or arguments of a wide op or block.
  int width = 8;
  int repeats = 6;
  /// The chance, in percent, that a pattern may recurse.
  int recursion = 6;
};

/// The features that one case draws on. Each case has a random subset, so that
/// a feature which often ends a run does not hide the others.
struct Palette {
  /// For a new case.
  explicit Palette(Random &random);
  /// For changes to `input`: mostly what it already uses.
  Palette(Random &random, const Case &input);

  TypeKind type() { return random.oneOf(types); }
  Types typeList(int count);
  /// One of the ops that differ only in name.
  OpKind letter() {
    return static_cast<OpKind>(random.below(static_cast<int>(OpKind::Graph)));
  }
  uint8_t state() { return random.percent(70) ? 0 : random.below(kStateCount); }
  Fold fold();
  /// By weight; with `finishing`, one that lets a pattern succeed.
  const ActionRow &action(bool finishing);

  Random &random;
  Types types;
  /// Chances, in percent.
  int regions, branches, graphs, functions, calls, folds, casts, strayPicks,
      declarations, recursiveRules;
  bool misuse, noRollback;
  /// Blocks form chains that are listed against the order of their dominance.
  bool listsBackwards;
  Sizes sizes;

private:
  std::vector<const ActionRow *> actions;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_GENERATE_PALETTE_H
