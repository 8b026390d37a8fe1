#include "src/targets/conversion/generate/Palette.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

/// Each size grows by itself, so that a large case is slow in few ways at once.
static Sizes drawSizes(Random &random) {
  Sizes sizes;
  sizes.ops = random.percent(2) ? 40 : random.oneOf({4, 8, 14});
  sizes.isLarge = random.below(100) == 0;
  if (!sizes.isLarge)
    return sizes;
  if (random.percent(35))
    sizes.ops = 350;
  if (random.percent(30))
    sizes.nesting = kLargeLimits.regionDepth - 2;
  if (random.percent(35))
    sizes.width = kLargeLimits.results;
  if (random.percent(40))
    sizes.repeats = 400;
  if (random.percent(35))
    sizes.recursion = 80;
  return sizes;
}

Palette::Palette(Random &random)
    : random(random), regions(random.oneOf({0, 15, 30, 50})),
      branches(random.oneOf({0, 40, 70})), graphs(random.oneOf({0, 0, 0, 40})),
      functions(kIsModernMlir ? random.oneOf({0, 0, 0, 50}) : 0),
      calls(random.oneOf({0, 20, 50})), folds(random.oneOf({0, 0, 0, 15, 40})),
      casts(random.oneOf({0, 0, 0, 0, 0, 15, 15, 40})),
      strayPicks(random.oneOf({5, 20, 50})),
      declarations(random.oneOf({0, 0, 0, 5, 70})),
      recursiveRules(regions ? random.oneOf({0, 0, 5, 35}) : 0),
      misuse(random.percent(2)),
      noRollback(kIsModernMlir && random.percent(25)),
      listsBackwards(random.percent(35)), sizes(drawSizes(random)) {
  for (int count = random.between(2, 4); count > 0; --count)
    types.push_back(static_cast<TypeKind>(random.below(kTypeNames.size())));
  int share = random.oneOf({15, 30, 60, 100});
  for (const ActionRow *row : allActions()) {
    // The common actions are in most cases, or few patterns would get far.
    constexpr int kCommonWeight = 10;
    int chance = row->usage == Usage::Misuse      ? 100 * misuse
                 : row->usage == Usage::Tolerated ? share / 3
                 : row->weight >= kCommonWeight   ? 85
                                                  : share;
    if (row->firstMlir <= kMlirVersion && random.percent(chance))
      actions.push_back(row);
  }
}

Palette::Palette(Random &random, const Case &input) : Palette(random) {
  sizes = {};
  noRollback =
      input.options.noRollback != (kIsModernMlir && random.percent(20));
  if (!input.payload.values.empty())
    for (TypeKind &type : llvm::drop_begin(types))
      type = random.oneOf(input.payload.values).type;
}

Types Palette::typeList(int count) {
  Types list;
  while (count-- > 0)
    list.push_back(type());
  return list;
}

Fold Palette::fold() {
  return static_cast<Fold>(
      random.percent(folds) ? random.between(1, kFoldNames.size() - 1) : 0);
}

const ActionRow &Palette::action(bool finishing) {
  const ActionRow *chosen = findAction("convert");
  int total = 0;
  for (const ActionRow *row : actions) {
    bool finishes = row->flags & kFinishes;
    // What can only end a pattern is less use in the middle of one.
    bool onlyFinishes = finishes && !(row->flags & kOn);
    int weight = row->weight * (finishing ? finishes : onlyFinishes ? 1 : 2);
    // Few cases may misuse the rewriter, so those should get round to it.
    weight *= row->usage == Usage::Misuse ? 8 : 1;
    weight *= noRollback || !(row->flags & kImmediateOnly);
    total += weight;
    if (weight > 0 && random.between(1, total) <= weight)
      chosen = row;
  }
  return *chosen;
}
