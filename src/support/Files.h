// Files, with errors that name them.

#ifndef ROLLFUZZ_SUPPORT_FILES_H
#define ROLLFUZZ_SUPPORT_FILES_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace rollfuzz {

inline llvm::Error makeError(const llvm::Twine &message) {
  return llvm::createStringError(llvm::inconvertibleErrorCode(), message);
}

std::string joinPath(const llvm::Twine &folder, const llvm::Twine &name);

/// Reads at most `limit` bytes.
llvm::Expected<std::string> readFile(llvm::StringRef path,
                                     size_t limit = size_t{1} << 26);

/// Makes the file's folder if need be. The file appears whole or not at all.
llvm::Error writeFile(llvm::StringRef path, llvm::StringRef text);

llvm::Error makeFolder(llvm::StringRef path);

/// The path itself if it is no folder. Otherwise the files below it that can be
/// cases, in order: those named `*.mlir`, and those with no extension, as
/// libFuzzer names them.
llvm::Expected<std::vector<std::string>> listCaseFiles(llvm::StringRef path);

/// The text as one word for a POSIX shell.
std::string shellWord(llvm::StringRef text);

/// A program in the folder of the running one.
std::string siblingProgram(const llvm::Twine &name);

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_FILES_H
