// A target under libFuzzer: everything behind the entry points in fuzzers/.

#ifndef ROLLFUZZ_EXECUTOR_FUZZING_H
#define ROLLFUZZ_EXECUTOR_FUZZING_H

#include "src/executor/Target.h"

namespace rollfuzz::fuzzing {

/// Reads the environment, and puts rollfuzz's defaults ahead of the flags.
void initialize(int &argc, char **&argv);

/// Returns -1, which keeps the input out of the corpus, for bytes that are no
/// case. A new finding ends a bare target; a campaign's worker goes on.
int testOne(llvm::ArrayRef<uint8_t> data);

/// Writes a mutation of `data`, or a crossing with `donor` if that is not
/// empty, to `out`, and returns its size. It never truncates a case.
size_t mutate(llvm::ArrayRef<uint8_t> data, llvm::ArrayRef<uint8_t> donor,
              llvm::MutableArrayRef<uint8_t> out, unsigned seed);

} // namespace rollfuzz::fuzzing

#endif // ROLLFUZZ_EXECUTOR_FUZZING_H
