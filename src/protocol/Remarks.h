#ifndef ROLLFUZZ_PROTOCOL_REMARKS_H
#define ROLLFUZZ_PROTOCOL_REMARKS_H

#include "llvm/ADT/StringRef.h"

namespace rollfuzz {

/// Starts each of `Verdict::remarks` that names a pattern which did not run.
inline constexpr llvm::StringLiteral kNeverTried = "never tried: ";

} // namespace rollfuzz

#endif // ROLLFUZZ_PROTOCOL_REMARKS_H
