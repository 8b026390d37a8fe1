#ifndef ROLLFUZZ_SUPPORT_SCRATCHFOLDER_H
#define ROLLFUZZ_SUPPORT_SCRATCHFOLDER_H

#include "src/support/ExitStatus.h"
#include "src/support/Files.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"

namespace rollfuzz {

/// A temporary folder, removed with everything in it. If it cannot be made, the
/// program ends with `kTrouble`.
class ScratchFolder {
public:
  ScratchFolder() {
    llvm::ExitOnError("rollfuzz: cannot make a temporary folder: ",
                      kTrouble)(llvm::errorCodeToError(
        llvm::sys::fs::createUniqueDirectory("rollfuzz", root)));
  }
  ScratchFolder(const ScratchFolder &) = delete;
  ~ScratchFolder() { std::ignore = llvm::sys::fs::remove_directories(root); }

  std::string path(const llvm::Twine &name) const {
    return joinPath(root, name);
  }

private:
  llvm::SmallString<128> root;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_SCRATCHFOLDER_H
