// Finds what was made or freed behind the rewriter's back. It asks the pool,
// so it sees all of the IR at the cost of the attempt alone. It cannot see an
// empty block that prebuilt code made.

#ifndef ROLLFUZZ_PASS_TRACK_LEFTOVERS_H
#define ROLLFUZZ_PASS_TRACK_LEFTOVERS_H

#include "src/alloc/Pool.h"

#include <string>
#include <vector>

namespace rollfuzz::passes {

struct Leftover {
  enum Kind : uint8_t {
    /// It is older than the mark, and is gone.
    Freed,
    /// It is newer, and is part of the IR.
    Survivor,
    /// The same, for an op that defines a symbol in a symbol table.
    Symbol,
    /// It is newer, and nothing holds it.
    Leak,
  };
  Kind kind;
  Serial serial;
};

/// For a signature, as in `adds-op`.
std::string describeLeftover(Leftover leftover);

/// A moment in the pool's life.
struct PoolMark {
  PoolMark();
  Serial firstNew;
  size_t firstRelease;
};

/// After all that was logged since the mark is undone. What lies inside one
/// leftover is not listed.
std::vector<Leftover> findLeftovers(PoolMark mark);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_LEFTOVERS_H
