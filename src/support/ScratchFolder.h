#ifndef ROLLFUZZ_SUPPORT_SCRATCHFOLDER_H
#define ROLLFUZZ_SUPPORT_SCRATCHFOLDER_H

#include "src/support/Files.h"

#include "llvm/ADT/SmallString.h"

#include <sys/types.h>

namespace rollfuzz {

/// A temporary folder, removed with everything in it even if this process is
/// killed. If it cannot be made, the program ends with `kTrouble`.
class ScratchFolder {
public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder &) = delete;
  ~ScratchFolder();

  std::string path(const llvm::Twine &name) const {
    return joinPath(root, name);
  }

private:
  llvm::SmallString<128> root;
  /// A process that removes the folder once this end of its pipe is closed.
  pid_t janitor;
  int lifeline;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_SCRATCHFOLDER_H
