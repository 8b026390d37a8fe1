// Finds the op that MLIR's verifier refuses, or crashes on. It verifies op by
// op in a child process, so it is safe on any IR, and in a signal handler.

#ifndef ROLLFUZZ_PASS_TRACK_INVALIDOP_H
#define ROLLFUZZ_PASS_TRACK_INVALIDOP_H

#include <optional>
#include <string>

namespace mlir {
class Operation;
} // namespace mlir

namespace rollfuzz::passes {

struct InvalidOp {
  mlir::Operation *op;
  /// The verifier's; empty if it crashed.
  std::string message;
};

/// The first one in `root`, from the inside out. In the middle of a conversion
/// many ops do not verify, and `onlyCrashes` passes over those.
std::optional<InvalidOp> findInvalidOp(mlir::Operation *root, bool onlyCrashes);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_INVALIDOP_H
