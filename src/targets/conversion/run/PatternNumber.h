// The driver gets two patterns for one of a case that has a rehearsal. A
// pattern's number is twice its position in the case, plus one for a rehearsal.

#ifndef ROLLFUZZ_CONVERSION_RUN_PATTERNNUMBER_H
#define ROLLFUZZ_CONVERSION_RUN_PATTERNNUMBER_H

#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

/// No two are equal: earlier patterns win ties, and rehearsals go first.
inline int benefitOf(const Case &input, int number) {
  int position = number / 2;
  return 2 * ((input.patterns[position].benefit + 1) * kMaxPatterns -
              position) +
         number % 2;
}

inline int numberWithBenefit(int benefit) {
  int position = (kMaxPatterns - benefit / 2 % kMaxPatterns) % kMaxPatterns;
  return 2 * position + benefit % 2;
}

inline std::string patternName(const Case &input, int number) {
  const PatternRecipe &recipe = input.patterns[number / 2];
  return (number % 2 ? "the rehearsal of pattern " : "pattern ") +
         std::to_string(number / 2) +
         (input.converterOf(recipe)
              ? " (converter " + std::to_string(*recipe.converter) + ")"
              : "");
}

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_PATTERNNUMBER_H
