// Tries many planted faults on the same cases, which are read only once.

#ifndef ROLLFUZZ_EXECUTOR_FAULTREPLAY_H
#define ROLLFUZZ_EXECUTOR_FAULTREPLAY_H

#include "src/executor/Target.h"

namespace rollfuzz {

/// For each of `faults`, which are separated by spaces, the first finding that
/// is not known, or an empty string. Only the cases that run to their end with
/// no fault count. A later call with no `texts` takes the same cases.
std::vector<std::string> replayFaults(llvm::StringRef faults,
                                      llvm::ArrayRef<std::string> texts,
                                      const CheckOptions &options);

} // namespace rollfuzz

#endif // ROLLFUZZ_EXECUTOR_FAULTREPLAY_H
