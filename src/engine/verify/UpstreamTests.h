// Runs upstream's lit tests with an executor in mlir-opt's place.

#ifndef ROLLFUZZ_ENGINE_VERIFY_UPSTREAMTESTS_H
#define ROLLFUZZ_ENGINE_VERIFY_UPSTREAMTESTS_H

#include "src/engine/verify/PatchedTree.h"
#include "src/engine/verify/Review.h"

namespace rollfuzz {

/// Empty if they can.
std::string findWhyTestsCannotRun(const PatchedTree &tree);

/// test/Conversion, test/Transforms, the tests of each dialect that the patch
/// changes, and any other test that it changes.
/// The unpatched tree runs only those that fail. lit's output goes to `log`.
llvm::Expected<TestResults> runUpstreamTests(const PatchedTree &tree,
                                             llvm::StringRef log);

/// Adds those of the files in mlir/unittests that the patch changes.
llvm::Error runUnitTests(const PatchedTree &tree, TestResults &results,
                         llvm::StringRef log);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_VERIFY_UPSTREAMTESTS_H
