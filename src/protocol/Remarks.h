#ifndef ROLLFUZZ_PROTOCOL_REMARKS_H
#define ROLLFUZZ_PROTOCOL_REMARKS_H

#include "src/protocol/Verdict.h"

namespace rollfuzz {

/// Starts each of `Verdict::remarks` that names a pattern which did not run.
inline constexpr llvm::StringLiteral kNeverTried = "never tried: ";

/// Starts one of `Finding::details`, if an earlier release blamed other code.
inline constexpr llvm::StringLiteral kFormerly = "earlier releases called it ";

/// What a stored suppression or known finding may call it; empty if that is
/// only its signature, or the first parts of that.
inline llvm::StringRef formerSignatureOf(const Finding &finding) {
  for (llvm::StringRef detail : finding.details)
    if (detail.consume_front(kFormerly))
      return detail;
  return "";
}

} // namespace rollfuzz

#endif // ROLLFUZZ_PROTOCOL_REMARKS_H
