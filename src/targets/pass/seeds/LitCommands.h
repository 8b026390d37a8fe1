// Reads the RUN lines of an ordinary lit test. They are parsed, and never run.

#ifndef ROLLFUZZ_PASS_SEEDS_LITCOMMANDS_H
#define ROLLFUZZ_PASS_SEEDS_LITCOMMANDS_H

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace rollfuzz::passes {

/// One run of an opt tool in a test.
struct OptCommand {
  /// Where its RUN line starts.
  size_t line = 0;
  /// Less the input, redirections, and flags that only print or write
  /// something.
  std::vector<std::string> arguments;
  /// If the command is rollfuzz's own: its flags, which precede a `--`.
  std::optional<std::vector<std::string>> ownFlags;
  /// The earlier command whose output it reads, or the other file that it
  /// reads. With neither, it reads the test.
  std::optional<size_t> producer;
  std::string inputFile;
  /// The test expects it to fail, or lets it.
  bool mayFail = false;
  /// Why it cannot be run without lit; empty if it can.
  std::string problem;
};

/// Each command of the test in `file`, and each stage of its pipes, that is for
/// `rollfuzz opt`, for `toolName` or for a program whose name ends in "opt".
std::vector<OptCommand> readOptCommands(llvm::StringRef text,
                                        llvm::StringRef file,
                                        llvm::StringRef toolName);

/// The marker of `--split-input-file`; empty if that is not among them.
std::string findSplitMarker(const std::vector<std::string> &arguments);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_SEEDS_LITCOMMANDS_H
