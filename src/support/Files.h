// Files, with errors that name them.

#ifndef ROLLFUZZ_SUPPORT_FILES_H
#define ROLLFUZZ_SUPPORT_FILES_H

#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace rollfuzz {

/// The message is made printable, since it may quote a user's file.
llvm::Error makeError(const llvm::Twine &message);

std::string joinPath(const llvm::Twine &folder, const llvm::Twine &name);

/// Reads at most `limit` bytes.
llvm::Expected<std::string> readFile(llvm::StringRef path,
                                     size_t limit = size_t{1} << 26);

/// The file that a symbolic link leads to, which need not exist; or else
/// `path`.
std::string followLinks(llvm::StringRef path);

/// Makes the file's folder if need be. The file appears whole or not at all,
/// and keeps its mode and any symbolic link to it. `-` is standard output.
llvm::Error writeFile(llvm::StringRef path, llvm::StringRef text);

/// The same, and the file is on the disk when this returns.
llvm::Error writeDurably(llvm::StringRef path, llvm::StringRef text);

/// Ends the name that a file has just before it takes another's place. Only a
/// process that was killed leaves one behind.
inline constexpr llvm::StringLiteral kUnplacedSuffix = ".unplaced";

llvm::Error makeFolder(llvm::StringRef path);

/// The files below a folder, in order.
llvm::Expected<std::vector<std::string>> listFiles(llvm::StringRef folder);

/// The path itself if it is no folder. Otherwise the files below it that can be
/// cases, in order: those named `*.mlir` in any letter case, and those with no
/// extension, as libFuzzer names them. Hidden files and folders are left out.
llvm::Expected<std::vector<std::string>> listCaseFiles(llvm::StringRef path);

/// Whether both exist, and `path` is below `folder` once links are followed.
bool isInside(llvm::StringRef path, llvm::StringRef folder);

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_FILES_H
