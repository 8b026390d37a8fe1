#ifndef ROLLFUZZ_PASS_SEEDS_DISTANCE_H
#define ROLLFUZZ_PASS_SEEDS_DISTANCE_H

#include "llvm/ADT/StringRef.h"

namespace rollfuzz::passes {

/// How far the IR is from the nearest function of a seed; empty without seeds.
std::string describeDistance(llvm::StringRef ir);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_SEEDS_DISTANCE_H
