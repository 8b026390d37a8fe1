#ifndef ROLLFUZZ_ORACLE_FIXEDBUILD_H
#define ROLLFUZZ_ORACLE_FIXEDBUILD_H

#include "src/protocol/Verdict.h"

namespace rollfuzz {

/// Whether this program's MLIR has the fixes of src/bugs, or the patch that
/// `verify` was given. Such a driver sets it as the program starts.
inline bool isFixedBuild = false;

/// Whether a check must still make allowance for a known bug.
inline bool isUnfixed(const Signature &bug, const CheckOptions &options) {
  return !isFixedBuild || (options.known && options.known->contains(bug.text));
}

} // namespace rollfuzz

#endif // ROLLFUZZ_ORACLE_FIXEDBUILD_H
