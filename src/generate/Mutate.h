#ifndef ROLLFUZZ_GENERATE_MUTATE_H
#define ROLLFUZZ_GENERATE_MUTATE_H

#include "src/case/Case.h"
#include "src/generate/Random.h"

namespace rollfuzz {

/// Makes one or a few small changes. A valid case stays valid.
void mutateCase(Case &input, Random &random);

/// Takes some of `donor`'s patterns, or its payload, or its types and target.
void crossCases(Case &input, const Case &donor, Random &random);

} // namespace rollfuzz

#endif // ROLLFUZZ_GENERATE_MUTATE_H
