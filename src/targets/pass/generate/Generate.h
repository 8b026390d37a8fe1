// Makes and mutates the IR of the pass fuzzer's cases. It always verifies.

#ifndef ROLLFUZZ_PASS_GENERATE_GENERATE_H
#define ROLLFUZZ_PASS_GENERATE_GENERATE_H

#include "src/support/Random.h"

#include "llvm/ADT/StringRef.h"

#include <string>

namespace rollfuzz::passes {

/// Mutations add no op to a text of this size.
inline constexpr size_t kMostBytesToGrow = 16384;

/// Empty if the host lacks the dialects.
std::string generateIR(Random &random);

/// `text` may be of any dialect. It comes back as it is if it does not parse.
std::string mutateIR(llvm::StringRef text, Random &random);

/// Adds to `text` a copy of one of the donor's ops.
std::string crossIR(llvm::StringRef text, llvm::StringRef donor,
                    Random &random);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_GENERATE_GENERATE_H
