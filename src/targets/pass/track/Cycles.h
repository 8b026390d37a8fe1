// Tells rewriting that never ends from rewriting that takes long, and knows
// which patterns go round.

#ifndef ROLLFUZZ_PASS_TRACK_CYCLES_H
#define ROLLFUZZ_PASS_TRACK_CYCLES_H

#include "src/targets/pass/track/Journal.h"

#include "llvm/ADT/SetVector.h"

#include <deque>

namespace rollfuzz::passes {

/// The blocks to which a path leads from the entry, which the region must have.
llvm::SmallSetVector<mlir::Block *, 8> findReachable(mlir::Region &region);

class Cycles {
public:
  explicit Cycles(const Journal &journal) : journal(journal) {}

  void driverBegins();
  /// The attempt, in `scope`, has succeeded or has changed something. True if
  /// the rewriting has by now come back to the same IR many times.
  bool repeatsAfter(int attempt, mlir::Operation *scope);

  /// The latest attempt of each pattern and folder that is still at work, in
  /// the order of their families. Empty unless there were many rewrites.
  std::vector<int> findThoseGoingRound() const;
  /// The attempt's op, or else the last op that it made; null if they are gone.
  mlir::Operation *findSite(int attempt) const;
  uint64_t countRewrites() const { return rewrites; }

private:
  const Journal &journal;
  uint64_t rewrites = 0, nextProbe = 0;
  std::deque<int> latest;
  /// While the IR is probed: how often each state has come up.
  llvm::DenseMap<uint64_t, int> states;
  int probesLeft = 0;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_CYCLES_H
