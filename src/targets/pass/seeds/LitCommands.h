// Reads the RUN lines of an ordinary lit test. They are parsed, and never run.

#ifndef ROLLFUZZ_PASS_SEEDS_LITCOMMANDS_H
#define ROLLFUZZ_PASS_SEEDS_LITCOMMANDS_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace rollfuzz::passes {

/// The arguments of each command that gives the test's own text to an opt tool:
/// one whose name ends in "opt", or is `toolName`. Where it pipes into more
/// such tools, their arguments follow. The input, redirections and flags that
/// only print or write something are left out, and so is a command that needs a
/// substitution which the test does not define.
std::vector<std::vector<std::string>> readOptCommands(llvm::StringRef text,
                                                      llvm::StringRef toolName);

/// The marker of `--split-input-file`; empty if that is not among them.
std::string findSplitMarker(const std::vector<std::string> &arguments);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_SEEDS_LITCOMMANDS_H
