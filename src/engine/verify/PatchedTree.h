// The programs and tests of a patched copy of the MLIR under test.

#ifndef ROLLFUZZ_ENGINE_VERIFY_PATCHEDTREE_H
#define ROLLFUZZ_ENGINE_VERIFY_PATCHEDTREE_H

#include "src/engine/targets/Targets.h"
#include "src/support/ScratchFolder.h"

namespace rollfuzz {

class PatchedTree {
public:
  /// Has scripts/build-patched apply the patch and build. If that fails, it has
  /// said why, and this process ends with `kTrouble`.
  llvm::Error build(llvm::StringRef patch, bool needsLit);
  /// The same for scripts/build-baseline, which builds only the driver.
  llvm::Error buildBaseline(llvm::StringRef mlir);

  /// Whether the target's executor was built.
  bool has(const TargetInfo &target) const;
  /// Whether the patch calls for a campaign of the target.
  bool isFuzzed(const TargetInfo &target) const;

  std::string executor(const TargetInfo &target) const;
  std::string program(const llvm::Twine &name) const {
    return folder.path("bin/" + name);
  }
  /// The copy of mlir/test that is "stock", or "patched".
  std::string tests(llvm::StringRef which) const {
    return folder.path("tests/" + which);
  }

  /// Makes `destination` a rollfuzz for the patched tree, as `package` lays one
  /// out. Gives its program.
  llvm::Expected<std::string> install(llvm::StringRef destination,
                                      llvm::StringRef corpus) const;

  /// From the root of llvm-project. Only upstream's tests need the second.
  std::vector<std::string> changedFiles, unbuiltFiles;
  /// The driver's new members, which no snapshot has.
  std::vector<std::string> unwatchedMembers;

private:
  llvm::Error runBuilder(const char *variable, llvm::StringRef subject,
                         llvm::StringRef wanted);

  ScratchFolder folder;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_VERIFY_PATCHEDTREE_H
