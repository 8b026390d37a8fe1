#ifndef ROLLFUZZ_BENCH_MISUSE_H
#define ROLLFUZZ_BENCH_MISUSE_H

#include "llvm/Support/raw_ostream.h"

namespace rollfuzz {

/// Tries each misuse action on random IR, and prints as a Markdown table how
/// this MLIR answers it.
void printMisuseTable(llvm::raw_ostream &out);

} // namespace rollfuzz

#endif // ROLLFUZZ_BENCH_MISUSE_H
