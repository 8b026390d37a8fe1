// Turns the files and folders of `--seeds` into a folder that workers can read.

#ifndef ROLLFUZZ_ENGINE_CAMPAIGN_SEEDS_H
#define ROLLFUZZ_ENGINE_CAMPAIGN_SEEDS_H

#include "src/engine/targets/Executor.h"
#include "src/protocol/Channel.h"
#include "src/support/ScratchFolder.h"

namespace rollfuzz {

/// The cases last as long as this object.
class Seeds {
public:
  explicit Seeds(Executor &executor) : executor(executor) {}

  /// Names each file or part that it skips, on standard error. It fails if a
  /// path gives no seed. For real passes it tells the executor and all later
  /// workers of the cases, and fails if they are left with nothing to fuzz.
  llvm::Error import(llvm::ArrayRef<std::string> paths);

  std::string folder() const { return scratch.path("seeds"); }

  /// For the campaign to check once, itself: the open findings of earlier runs,
  /// and with no signature the cases that are too large for a worker.
  std::vector<Sighting> others;
  /// Set if something was skipped that may have been meant as a seed.
  std::string shortfall;

private:
  void skip(llvm::StringRef problem);
  /// Gives the number of its seeds.
  llvm::Expected<size_t> importFile(const std::string &file);
  llvm::Expected<std::vector<std::string>> casesIn(const std::string &text,
                                                   const std::string &file);

  Executor &executor;
  ScratchFolder scratch;
  llvm::StringSet<> names;
  size_t skipped = 0;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_CAMPAIGN_SEEDS_H
