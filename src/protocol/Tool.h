// What the engine says to the target that runs passes, whose executor may be a
// team's own opt tool.

#ifndef ROLLFUZZ_PROTOCOL_TOOL_H
#define ROLLFUZZ_PROTOCOL_TOOL_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <tuple>
#include <vector>

namespace rollfuzz {

inline constexpr llvm::StringLiteral kPassTarget = "pass";

/// The absolute path of `--tool`. It is set for the engine and all it starts.
inline constexpr const char *kToolVariable = "ROLLFUZZ_TOOL";

/// With this one argument, a tool prints `kIdentityPrefix` and its version.
inline constexpr llvm::StringLiteral kIdentifyFlag = "--rollfuzz-identify",
                                     kIdentityPrefix = "rollfuzz library ";
/// As its first argument, this makes a tool a libFuzzer program.
inline constexpr llvm::StringLiteral kFuzzerFlag = "--rollfuzz-fuzzer";

/// Names the MLIR, and has a hash of this folder. A tool and an engine
/// understand each other only if theirs are the same.
std::string libraryVersion();

/// The service that makes cases of a file: its words are the name and the text.
inline constexpr llvm::StringLiteral kImportService = "--seeds";
/// The one that fails unless the environment gives the fuzzer IR and passes.
inline constexpr llvm::StringLiteral kReadyService = "--pipeline";

/// It follows the RUN line, as a comment, if reducing a case met its deadline.
inline constexpr llvm::StringLiteral kLeftLarge =
    "left large: the time for reducing ran out; `rollfuzz reduce` goes on from "
    "here";

struct ImportedSeeds {
  std::vector<std::string> cases;
  /// Why a part of the file gave none. Each names the file.
  std::vector<std::string> problems;
  auto fields() { return std::tie(cases, problems); }
};

} // namespace rollfuzz

#endif // ROLLFUZZ_PROTOCOL_TOOL_H
