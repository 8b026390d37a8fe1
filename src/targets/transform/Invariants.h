// The state's own invariants: there is one frame for each region being run and
// no other, forward and reverse maps hold the same pairs, and a look-up answers
// from the frames up to the nearest isolated region.
//
// They cannot see a mistake that both maps share, nor how often a pair repeats.

#ifndef ROLLFUZZ_TRANSFORM_INVARIANTS_H
#define ROLLFUZZ_TRANSFORM_INVARIANTS_H

#include "src/interpreter/Watch.h"

namespace rollfuzz::handles {

void checkInvariants(HandleWatch &watch);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_INVARIANTS_H
