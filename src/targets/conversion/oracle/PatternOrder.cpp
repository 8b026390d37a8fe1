#include "src/targets/conversion/oracle/PatternOrder.h"

#include "src/targets/conversion/case/Legality.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

static PatternSet setOf(const Case &input, size_t position) {
  return PatternSet{input.patterns[position].rehearse ? 3U : 1U}
         << 2 * position;
}

PatternOrder::PatternOrder(const Case &input) : input(input) {
  for (auto [position, pattern] : llvm::enumerate(input.patterns))
    (pattern.root ? rooted[static_cast<size_t>(*pattern.root)] : anyOp) |=
        setOf(input, position);
  for (auto [position, pattern] : llvm::enumerate(input.patterns)) {
    std::optional<int> distance = distanceBy(pattern);
    distances[position] = distance.value_or(0);
    if (distance && pattern.pdl == Pdl::None)
      viable |= setOf(input, position);
  }
}

std::optional<int> PatternOrder::distanceOf(OpKind kind) const {
  const TargetRecipe &target = input.target;
  Legality rule = ruleFor(target, kind);
  // The rule for other ops is always given as a callback.
  bool isDynamic =
      rule >= Legality::ByState ||
      (target.of(kind).legality == Legality::Unknown &&
       (kind == OpKind::Cast || target.dialect == Legality::Unknown) &&
       rule != Legality::Unknown);
  if (rule == Legality::Legal && !isDynamic)
    return 0;
  std::optional<int> shortest;
  for (const PatternRecipe &pattern : input.patterns)
    if (std::optional<int> by =
            pattern.root == kind ? distanceBy(pattern) : std::nullopt)
      shortest = std::min(*by, shortest.value_or(*by));
  return !shortest && (isDynamic || anyOp) ? 0 : shortest;
}

std::optional<int>
PatternOrder::distanceBy(const PatternRecipe &pattern) const {
  int longest = 0;
  for (OpKind declared : pattern.declaredOps()) {
    std::optional<int> rest = distanceOf(declared);
    if (!rest)
      return std::nullopt;
    longest = std::max(longest, *rest);
  }
  return longest + 1;
}

PatternSet PatternOrder::ahead(int number) const {
  const PatternRecipe &own = input.patterns[number / 2];
  int distance = distances[number / 2];
  PatternSet found = 0;
  for (auto [position, other] : llvm::enumerate(input.patterns)) {
    bool isComparable =
        (own.pdl == Pdl::None) == (other.pdl == Pdl::None) && distance > 0 &&
        (own.root == other.root ||
         (own.pdl == Pdl::None && distance == 1 && distances[position] == 1));
    for (int each : {2 * position, 2 * position + 1})
      if (isComparable &&
          std::pair(distances[position], -benefitOf(input, each)) <
              std::pair(distance, -benefitOf(input, number)))
        found |= PatternSet{1} << each;
  }
  return found;
}
