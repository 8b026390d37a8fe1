// The steps that `verify` and `fuzz --against` share.

#ifndef ROLLFUZZ_ENGINE_VERIFY_JUDGING_H
#define ROLLFUZZ_ENGINE_VERIFY_JUDGING_H

#include "src/engine/verify/Comparison.h"

namespace rollfuzz {

/// Fails if the folder has earlier results that the user has edited.
llvm::Error requireUneditedReview(llvm::StringRef folder);
void removeReview(llvm::StringRef folder);

struct DriverTrial {
  /// Folders of cases, and the seed and the number of further generated ones.
  std::vector<std::string> folders;
  uint64_t seed, generated;
  /// The two builds of `costProgram`. MLIR 19 has none.
  std::string costBefore, costAfter;
};

/// Compares the behaviour and the cost of the two conversion drivers, and saves
/// the differences below `folder`. What only the second fails on is left to
/// `comparison`.
void compareDrivers(const DriverTrial &trial, Comparison &comparison,
                    Review &review, llvm::StringRef folder);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_VERIFY_JUDGING_H
