// Checks a transform case: one run under the model, and then the reuse twin,
// which proves that diagnostics and output are the same wherever new IR lands.
//
// The twin cannot see an address that no allocation happened to take, and is
// left out when the script used an invalid handle.

#ifndef ROLLFUZZ_TRANSFORM_CHECK_H
#define ROLLFUZZ_TRANSFORM_CHECK_H

#include "src/oracle/FindingLog.h"

namespace rollfuzz::handles {

/// Text that is no case has no finding.
void checkCase(llvm::StringRef text, FindingLog &log);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_CHECK_H
