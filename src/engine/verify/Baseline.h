// `fuzz --against`: judges the driver under test by an earlier one.

#ifndef ROLLFUZZ_ENGINE_VERIFY_BASELINE_H
#define ROLLFUZZ_ENGINE_VERIFY_BASELINE_H

#include "src/engine/verify/Judging.h"
#include "src/engine/verify/PatchedTree.h"

namespace rollfuzz {

/// While one exists, a campaign excuses a finding whose case fails there too.
class Baseline {
public:
  /// Builds it, or ends the program. `campaign` is the campaign's folder.
  Baseline(llvm::StringRef mlir, llvm::StringRef campaign);
  ~Baseline();

  /// After the campaign. Adds what it learns to that one's summary.
  Review judge(DriverTrial trial, llvm::ArrayRef<KnownFinding> known,
               bool isNfc);

private:
  std::string mlir, campaign;
  PatchedTree tree;
  std::optional<Executor> executor;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_VERIFY_BASELINE_H
