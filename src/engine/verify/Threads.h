// Checks that two threads can still share one conversion's converter, target
// and patterns. src/cost/Share.cpp runs them.

#ifndef ROLLFUZZ_ENGINE_VERIFY_THREADS_H
#define ROLLFUZZ_ENGINE_VERIFY_THREADS_H

#include "src/engine/verify/PatchedTree.h"
#include "src/engine/verify/Review.h"

namespace rollfuzz {

/// Leaves the sanitizer's report in `log`.
ThreadResults checkThreads(const PatchedTree &tree, llvm::StringRef log);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_VERIFY_THREADS_H
