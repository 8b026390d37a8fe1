// Files that a command writes where the user says, as with `-o`.
//
// A hidden file in each such folder lists the hash of what rollfuzz wrote
// there. So rollfuzz can replace its own output, and never the user's file or
// edits.

#ifndef ROLLFUZZ_SUPPORT_OUTPUT_H
#define ROLLFUZZ_SUPPORT_OUTPUT_H

#include "src/support/Files.h"

namespace rollfuzz {

inline constexpr llvm::StringLiteral kWrittenList = ".rollfuzz-written";

/// Fails if writing there would lose something. A command asks this before its
/// work, so that no work is wasted.
llvm::Error requireReplaceable(llvm::StringRef path);

/// The same, and it also fails if `path` is the command's `input`.
llvm::Error requireReplaceable(llvm::StringRef path, llvm::StringRef input);

/// As `writeFile`, if that loses nothing.
llvm::Error writeOutput(llvm::StringRef path, llvm::StringRef text);

/// The same for files that belong together, by their paths: all or none.
llvm::Error
writeOutputs(llvm::ArrayRef<std::pair<std::string, std::string>> files);

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_OUTPUT_H
