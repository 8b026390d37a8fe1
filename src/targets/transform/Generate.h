// Makes and mutates transform cases. A generated case stays valid under every
// mutation; any other may not, and is then no case.

#ifndef ROLLFUZZ_TRANSFORM_GENERATE_H
#define ROLLFUZZ_TRANSFORM_GENERATE_H

#include "src/support/Random.h"
#include "src/targets/transform/Header.h"

namespace rollfuzz::handles {

Lines generateCase(Random &random);
ReuseChoice generateReuse(Random &random);

void mutateCase(Lines &lines, Random &random);
/// Gives the case the donor's payload.
void crossCases(Lines &lines, const Lines &donor);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_GENERATE_H
