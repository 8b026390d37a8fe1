// Lists what stands in the way of turning rollback off, from a run that has it
// on. The driver's own casts need no rollback, and neither does an op that a
// pattern makes and erases again.

#ifndef ROLLFUZZ_PASS_TRACK_BLOCKERS_H
#define ROLLFUZZ_PASS_TRACK_BLOCKERS_H

#include "src/targets/pass/track/Journal.h"

namespace rollfuzz::passes {

class Blockers {
public:
  explicit Blockers(Journal &journal) : journal(journal) {}

  void foldMade(int fold, llvm::ArrayRef<mlir::Value> results);
  void couldNotLegalize(mlir::Operation *op);
  void attemptUndone(int attempt, bool leftChange);

private:
  bool changedIR(int attempt) const;

  Journal &journal;
  llvm::DenseMap<Serial, int> foldOfConstant;
  std::optional<OpLabel> lastIllegal;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_BLOCKERS_H
