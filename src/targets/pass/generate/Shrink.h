#ifndef ROLLFUZZ_PASS_GENERATE_SHRINK_H
#define ROLLFUZZ_PASS_GENERATE_SHRINK_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace rollfuzz::passes {

/// The smallest valid IR that `isInteresting` accepts, step by step. It is
/// `text` itself if that does not parse, or if printing it loses the interest.
std::string shrinkIR(llvm::StringRef text, bool addsModule,
                     llvm::function_ref<bool(llvm::StringRef)> isInteresting);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_GENERATE_SHRINK_H
