// `--tool`: a team's own opt tool, as the executor of the target that runs
// passes.

#ifndef ROLLFUZZ_ENGINE_TARGETS_OWNTOOL_H
#define ROLLFUZZ_ENGINE_TARGETS_OWNTOOL_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace rollfuzz {

/// Fails unless the program links this version of the library.
llvm::Error chooseTool(llvm::StringRef path);

/// Its absolute path; empty without `--tool`.
std::string chosenTool();

/// The program in a RUN line such as a team's tool writes; empty if the text
/// has none.
llvm::StringRef findToolOfCase(llvm::StringRef text);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_TARGETS_OWNTOOL_H
