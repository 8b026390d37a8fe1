#ifndef ROLLFUZZ_CONVERSION_GENERATE_MUTATE_H
#define ROLLFUZZ_CONVERSION_GENERATE_MUTATE_H

#include "src/support/Random.h"
#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

/// Makes a few small changes. A valid case stays valid.
void mutateCase(Case &input, Random &random);

/// Takes some of `donor`'s patterns, or its payload, or its types and target.
void crossCases(Case &input, const Case &donor, Random &random);

/// Has some of the patterns commit one misuse of the rewriter on their roots.
void addMisuse(Case &input, Random &random);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_GENERATE_MUTATE_H
