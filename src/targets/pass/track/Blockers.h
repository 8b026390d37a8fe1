// Lists what stands in the way of turning rollback off, from a run that has it
// on. The driver's own casts need no rollback, and neither does an op that a
// pattern makes and erases again.

#ifndef ROLLFUZZ_PASS_TRACK_BLOCKERS_H
#define ROLLFUZZ_PASS_TRACK_BLOCKERS_H

#include "src/targets/pass/track/Journal.h"

namespace rollfuzz::passes {

class Blockers {
public:
  /// Each attempt that is a blocker is named in `blockingAttempts`.
  Blockers(Journal &journal, std::vector<std::string> &blockingAttempts)
      : journal(journal), blockingAttempts(blockingAttempts) {}

  void foldMade(int fold, llvm::ArrayRef<mlir::Value> results);
  void couldNotLegalize(mlir::Operation *op);
  void attemptUndone(int attempt, bool leftChange);
  void conversionEnds();

private:
  /// The first step by which the attempt changed the IR, if it did.
  std::optional<Deed> findChange(int attempt) const;

  Journal &journal;
  std::vector<std::string> &blockingAttempts;
  llvm::DenseMap<Serial, int> foldOfConstant;
  std::optional<OpLabel> lastIllegal;
  Serial lastIllegalSerial = kNoSerial;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_BLOCKERS_H
