// The ways to make IR smaller. Each numbers the places where it could cut, and
// cuts at a whole run of them at once, so that a search can go by halves.

#ifndef ROLLFUZZ_PASS_GENERATE_CUTS_H
#define ROLLFUZZ_PASS_GENERATE_CUTS_H

#include "mlir/IR/Operation.h"

namespace rollfuzz::passes {

struct Window {
  size_t start = 0, length = 0;
};

size_t countKindsOfCut();

/// Returns how many places that kind had before the cut. It may leave IR that
/// does not verify.
size_t cut(mlir::Operation *root, size_t kind, Window window);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_GENERATE_CUTS_H
