// Random recipes, and whole cases. Nothing here knows of any particular bug:
// actions come from the action table, and their fields are drawn one by one.

#ifndef ROLLFUZZ_CONVERSION_GENERATE_GENERATE_H
#define ROLLFUZZ_CONVERSION_GENERATE_GENERATE_H

#include "src/targets/conversion/generate/Palette.h"

namespace rollfuzz {

Case generateCase(Random &random);

/// With `finishing`, an action on the root that lets its pattern succeed.
Action generateAction(Palette &palette, bool finishing);
/// Draws anew one field, given as an `ActionFlags` bit.
void redrawField(Palette &palette, Action &action, unsigned field);

/// A pattern for an op of `input`'s payload, or for one that a pattern makes.
PatternRecipe generatePattern(Palette &palette, const Case &input);
ConverterRecipe generateConverter(Palette &palette);
std::optional<Types> generateRule(Palette &palette);
LegalityRule generateLegality(Palette &palette, OpKind kind);
void redrawFallback(Palette &palette, TargetRecipe &target);
ReuseChoice generateReuse(Random &random);
Options generateOptions(Palette &palette);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_GENERATE_GENERATE_H
