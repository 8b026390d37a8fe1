// The programs beside this one, packed to run elsewhere.

#ifndef ROLLFUZZ_ENGINE_CAMPAIGN_PACKAGE_H
#define ROLLFUZZ_ENGINE_CAMPAIGN_PACKAGE_H

#include "llvm/Support/Error.h"

namespace rollfuzz {

/// Writes a tar.gz with `bin/` and, as `corpus/`, a copy of the folder
/// `corpus`.
llvm::Error writePackage(llvm::StringRef file, llvm::StringRef corpus);

/// Fills ClusterFuzz's $OUT: each stock target, with its seeds and options.
llvm::Error writeClusterFuzzFolder(llvm::StringRef out, llvm::StringRef corpus);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_CAMPAIGN_PACKAGE_H
