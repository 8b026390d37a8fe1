// What the command line needs of real passes.

#ifndef ROLLFUZZ_PASSES_OPT_H
#define ROLLFUZZ_PASSES_OPT_H

#include "llvm/ADT/ArrayRef.h"

#include <string>

namespace rollfuzz::passes {

/// If set, the fuzzer's new and mutated cases get this pipeline, and so do seed
/// files that have no RUN line.
inline constexpr const char *kPipelineVariable = "ROLLFUZZ_PIPELINE";

/// All of `rollfuzz opt`, for the host that the program links. `program` is the
/// words that started it, and `words` are those after them. Returns the exit
/// status, unless mlir-opt ends by a signal.
///
/// It is weak, so that a program without real passes can hand over to one with.
__attribute__((weak)) int runOpt(llvm::ArrayRef<std::string> program,
                                 llvm::ArrayRef<std::string> words);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASSES_OPT_H
