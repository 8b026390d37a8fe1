// Finds a number in an op that cannot have been meant. Prebuilt code has no
// assertions and no sanitizer, so this is all that shows of a read past the end
// of a list, or of a value that was never set.

#ifndef ROLLFUZZ_PASS_TRACK_GARBAGE_H
#define ROLLFUZZ_PASS_TRACK_GARBAGE_H

#include <cstdint>
#include <optional>

namespace mlir {
class Operation;
} // namespace mlir

namespace rollfuzz::passes {

struct Garbage {
  enum Kind : uint8_t {
    /// A size that only a build without assertions lets a type have.
    ImpossibleSize,
    /// What ASan leaves on the stack.
    StackMarker,
    /// It looks like an address, which only a fresh process can confirm.
    Pointer,
  };
  Kind kind;
  int64_t number;
};

/// It looks at the sizes of the op's result types, and at a constant's value.
std::optional<Garbage> findGarbage(mlir::Operation *op);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_GARBAGE_H
