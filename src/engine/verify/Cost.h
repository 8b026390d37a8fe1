// Compares the work that two drivers, or two interpreters, do for large inputs,
// at two sizes ten times apart. src/cost has the inputs, and counts the work.

#ifndef ROLLFUZZ_ENGINE_VERIFY_COST_H
#define ROLLFUZZ_ENGINE_VERIFY_COST_H

#include "src/engine/targets/Targets.h"
#include "src/engine/verify/Review.h"

namespace rollfuzz {

inline std::string costProgram(const TargetInfo &target) {
  return target.name + "_cost";
}

/// That of the MLIR under test, stock or fixed. MLIR 19 has none.
std::string buildCostProgram(const TargetInfo &target, Build build);

/// Both are builds of one `costProgram`.
std::vector<CostRow> compareCost(llvm::StringRef before, llvm::StringRef after);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_VERIFY_COST_H
