// `corpus merge`: joins corpora, and leaves out what adds no coverage.

#ifndef ROLLFUZZ_ENGINE_CAMPAIGN_MERGE_H
#define ROLLFUZZ_ENGINE_CAMPAIGN_MERGE_H

#include "src/records/Known.h"

namespace rollfuzz {

struct MergeCounts {
  /// Distinct cases in the inputs, and files that are no case.
  size_t read = 0, broken = 0;
  /// Cases that are new to the output, and those of them that were kept without
  /// being run, because they need a newer MLIR.
  size_t added = 0, tooNew = 0;
  /// For pruning: the cases that were chosen, and the files that were removed.
  size_t chosen = 0, removed = 0;
};

/// In a pruned corpus: the findings that were new in its runs, as sightings.
inline constexpr llvm::StringLiteral kOpenFolder = "open";

/// An input is a case, or a folder of cases or of campaigns, whose corpora are
/// taken. Nothing is removed from an input or from `out`. A case that shows a
/// new finding is kept; it and each broken file are named on standard error.
///
/// With `prunes`, the cases in `out` compete with the others. Those that are
/// named by a hash, have run and add nothing are removed at the end. The
/// campaigns' new findings go to `kOpenFolder`.
llvm::Expected<MergeCounts> mergeCorpora(llvm::ArrayRef<std::string> inputs,
                                         llvm::StringRef out,
                                         llvm::ArrayRef<KnownFinding> known,
                                         bool prunes);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_CAMPAIGN_MERGE_H
