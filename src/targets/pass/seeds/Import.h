// Makes cases of a file in `fuzz pass --seeds`.

#ifndef ROLLFUZZ_PASS_SEEDS_IMPORT_H
#define ROLLFUZZ_PASS_SEEDS_IMPORT_H

#include "src/protocol/Tool.h"

namespace rollfuzz::passes {

/// Each part of the file that parses gives a case for each RUN line that names
/// passes. If none does, or with `fuzz --pipeline`, it gives plain IR.
ImportedSeeds importSeeds(llvm::StringRef text, llvm::StringRef file);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_SEEDS_IMPORT_H
