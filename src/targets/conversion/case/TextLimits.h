// The checks on a case's bytes that come before MLIR's parser, which recurses
// without limit and has attributes that take long to build.

#ifndef ROLLFUZZ_CONVERSION_CASE_TEXTLIMITS_H
#define ROLLFUZZ_CONVERSION_CASE_TEXTLIMITS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace rollfuzz {

inline constexpr int kMaxBracketDepth = 64;

/// An error that reads "FILE:LINE: CAUSE".
llvm::Error errorAt(llvm::StringRef file, unsigned line,
                    const llvm::Twine &cause);

/// Refuses text that is empty, too large, too deeply nested or of a newer
/// format, or that uses MLIR syntax for which a case has no need.
llvm::Error checkTextLimits(llvm::StringRef text, llvm::StringRef file);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_TEXTLIMITS_H
