// Makes cases of a lit test, or of plain IR.

#ifndef ROLLFUZZ_PASS_SEEDS_IMPORT_H
#define ROLLFUZZ_PASS_SEEDS_IMPORT_H

#include "src/protocol/Stages.h"
#include "src/protocol/Tool.h"

namespace rollfuzz::passes {

/// One for each command that runs passes, or that may and cannot be run. A
/// command that reads another's output gets it by running that one.
std::vector<LitStage> readStages(llvm::StringRef text, llvm::StringRef file);

/// One case for each of those and each part of its input. IR that has no such
/// command becomes a case without a RUN line.
ImportedSeeds importSeeds(llvm::StringRef text, llvm::StringRef file);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_SEEDS_IMPORT_H
