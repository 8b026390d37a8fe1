#ifndef ROLLFUZZ_CONVERSION_MISUSE_H
#define ROLLFUZZ_CONVERSION_MISUSE_H

#include "llvm/Support/raw_ostream.h"

namespace rollfuzz {

/// Tries each misuse action on random IR, and says in a Markdown table how
/// this MLIR answers it.
std::string tabulateMisuse();

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_MISUSE_H
