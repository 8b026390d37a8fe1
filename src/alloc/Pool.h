// The pointer-reuse allocator. It owns the memory of ops, blocks and block
// arguments, at a fixed address so that maps keyed by pointer iterate alike in
// every process. Freed memory is poisoned until the policy hands it out again.

#ifndef ROLLFUZZ_ALLOC_POOL_H
#define ROLLFUZZ_ALLOC_POOL_H

#include "src/alloc/ReusePolicy.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace rollfuzz {

enum class ObjectKind : uint8_t { Op, Block, Argument };

/// Objects are numbered in order of allocation, from 0 in each scope.
using Serial = int32_t;
inline constexpr Serial kNoSerial = -1;

struct PoolObject {
  char *start;
  uint32_t size;
  uint32_t capacity;
  ObjectKind kind;
  bool live = true;
  /// The object that had this address before.
  Serial predecessor = kNoSerial;
  /// The value of `Pool::clock` when the object was freed.
  int freedAt = 0;
  /// Where the object proper starts: an op's results lie in front of it.
  uint32_t bodyOffset = 0;

  template <typename Object>
  Object *as() const {
    return reinterpret_cast<Object *>(start + bodyOffset);
  }
};

/// The one pool of the process. Not thread-safe.
class Pool {
public:
  static Pool &get();

  /// The latest object that covers `address`, or `kNoSerial`. Any address
  /// inside an object will do, so a result or a region finds its op.
  Serial serialAt(const void *address) const;
  bool isFreed(const void *address) const {
    Serial serial = serialAt(address);
    return serial != kNoSerial && !objects[serial].live;
  }
  const std::vector<PoolObject> &allObjects() const { return objects; }
  /// The freed objects, in the order of their release.
  const std::vector<Serial> &releases() const { return released; }
  unsigned reuseCount() const { return reuses; }

  /// Offers a freed address to the `Aimed` policy.
  void aimAt(const void *address);

  void *allocate(ObjectKind kind, size_t size);
  void release(void *memory);
  /// Says where in its memory an op is about to be built.
  void markBody(const void *body);

  /// Stamped on objects as they are freed; the user of the pool advances it.
  int clock = 0;
  /// Fills freed objects with pointers that fault, and that `serialAt` traces
  /// back. That shows a use after free in code that ASan does not see.
  bool trapsFreed = false;

private:
  friend class PoolScope;
  Pool();
  void reset(ReuseChoice newChoice);
  Serial takeFreed(ObjectKind kind, size_t size);
  std::vector<Serial> &reusableOf(ObjectKind kind) {
    return reusableByKind[static_cast<size_t>(kind)];
  }

  ReuseChoice choice;
  std::vector<PoolObject> objects;
  std::vector<Serial> released;
  /// For each kind, the freed objects that may be handed out, the next one
  /// last.
  std::array<std::vector<Serial>, 3> reusableByKind;
  /// For each granule of the pool in use, the latest object there.
  std::vector<Serial> owners;
  unsigned chances = 0;
  unsigned reuses = 0;
};

/// Sends new IR to an emptied pool. No IR from an earlier scope may be in use.
class PoolScope {
public:
  /// With `usesHeap` the pool stays empty, as in an ordinary ASan build.
  explicit PoolScope(ReuseChoice choice, bool usesHeap = false);
  PoolScope(const PoolScope &) = delete;
  ~PoolScope();
};

/// The number of heap blocks allocated, less those freed, since the first call.
long liveHeapBlocks();

} // namespace rollfuzz

#endif // ROLLFUZZ_ALLOC_POOL_H
