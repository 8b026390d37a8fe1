// Turns the folders of `--seeds` into cases of the target that runs passes.

#ifndef ROLLFUZZ_ENGINE_CAMPAIGN_PASSSEEDS_H
#define ROLLFUZZ_ENGINE_CAMPAIGN_PASSSEEDS_H

#include "src/engine/targets/Executor.h"
#include "src/support/ScratchFolder.h"

namespace rollfuzz {

/// The cases last as long as this object.
class PassSeeds {
public:
  /// Names each file or part that it skips, on standard error. It tells
  /// `executor` and all later workers of the cases, and fails if they are left
  /// with nothing to fuzz.
  llvm::Error import(Executor &executor, llvm::ArrayRef<std::string> folders);

  std::string folder() const { return scratch.path("seeds"); }

private:
  ScratchFolder scratch;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_CAMPAIGN_PASSSEEDS_H
