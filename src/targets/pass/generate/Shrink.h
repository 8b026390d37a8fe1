#ifndef ROLLFUZZ_PASS_GENERATE_SHRINK_H
#define ROLLFUZZ_PASS_GENERATE_SHRINK_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <chrono>
#include <string>

namespace rollfuzz::passes {

/// The smallest valid IR that `isInteresting` accepts, by halves first and then
/// by ever smaller parts. It is `text` itself if that does not parse, or if
/// printing it loses the interest. No step starts after `deadline`.
std::string shrinkIR(llvm::StringRef text, bool addsModule,
                     llvm::function_ref<bool(llvm::StringRef)> isInteresting,
                     std::chrono::steady_clock::time_point deadline);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_GENERATE_SHRINK_H
