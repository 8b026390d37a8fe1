// The calls through which the recompiled parts of MLIR reach the pool.
// bazel/mlir.BUILD puts them in place.

#ifndef ROLLFUZZ_ALLOC_HOOKS_H
#define ROLLFUZZ_ALLOC_HOOKS_H

#include <cstddef>
#include <type_traits>

namespace mlir {
class BlockOperand;
} // namespace mlir

namespace rollfuzz {

/// These use the pool while a `PoolScope` is open, and the heap otherwise.
void *allocateOp(size_t size);
void freeOp(void *memory);
void *allocateBlock(size_t size);
void *allocateArgument(size_t size);

} // namespace rollfuzz

/// There is no matching `operator delete`: prebuilt code deletes blocks too, so
/// the global one is wrapped at link time.
#define ROLLFUZZ_POOLED_NEW(Use)                                               \
public:                                                                        \
  static void *operator new(size_t size) {                                     \
    return std::is_same_v<Use, ::mlir::BlockOperand>                           \
               ? ::rollfuzz::allocateBlock(size)                               \
               : ::rollfuzz::allocateArgument(size);                           \
  }                                                                            \
  static void *operator new(size_t, void *place) { return place; }

#endif // ROLLFUZZ_ALLOC_HOOKS_H
