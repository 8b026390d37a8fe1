// The command `opt`.

#ifndef ROLLFUZZ_PASS_OPT_H
#define ROLLFUZZ_PASS_OPT_H

#include "llvm/ADT/ArrayRef.h"

#include <string>

namespace rollfuzz::passes {

/// All of `rollfuzz opt`, for the host that the program links. `program` is the
/// words that started it, and `words` are those after them. Returns the exit
/// status, unless mlir-opt ends by a signal.
int runOpt(llvm::ArrayRef<std::string> program,
           llvm::ArrayRef<std::string> words);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_OPT_H
