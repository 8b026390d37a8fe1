// Files, with errors that name them.

#ifndef ROLLFUZZ_SUPPORT_FILES_H
#define ROLLFUZZ_SUPPORT_FILES_H

#include "llvm/ADT/ArrayRef.h"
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
/// `-` is standard output.
llvm::Error writeFile(llvm::StringRef path, llvm::StringRef text);

/// Ends the name that a file has just before it takes another's place. Only a
/// process that was killed leaves one behind.
inline constexpr llvm::StringLiteral kUnplacedSuffix = ".unplaced";

llvm::Error makeFolder(llvm::StringRef path);

/// The files below a folder, in order.
llvm::Expected<std::vector<std::string>> listFiles(llvm::StringRef folder);

/// The path itself if it is no folder. Otherwise the files below it that can be
/// cases, in order: those named `*.mlir`, and those with no extension, as
/// libFuzzer names them.
llvm::Expected<std::vector<std::string>> listCaseFiles(llvm::StringRef path);

/// Whether both exist, and `path` is below `folder` once links are followed.
bool isInside(llvm::StringRef path, llvm::StringRef folder);

/// Runs a program to its end, in `folder` and with its output in the file
/// `log`. NAME=VALUE words may come first. A failure quotes the log's end.
llvm::Error runTool(llvm::ArrayRef<std::string> words, llvm::StringRef folder,
                    llvm::StringRef log);

/// Replaces this process with `words[0]`, which may be on the PATH. It returns
/// only if that fails.
llvm::Error becomeProgram(std::vector<std::string> words);

/// The text as one word for a POSIX shell.
std::string shellWord(llvm::StringRef text);

/// A program in the folder of the running one.
std::string siblingProgram(const llvm::Twine &name);

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_FILES_H
