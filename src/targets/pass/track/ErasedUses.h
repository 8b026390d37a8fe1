// Finds, in a real pass, uses of IR that is erased: by a pattern, and in the
// output.

#ifndef ROLLFUZZ_PASS_TRACK_ERASEDUSES_H
#define ROLLFUZZ_PASS_TRACK_ERASEDUSES_H

#include "src/driver/probe/Probe.h"
#include "src/targets/pass/track/BadValues.h"

#include "llvm/ADT/DenseSet.h"

namespace rollfuzz::passes {

class ErasedUses {
public:
  explicit ErasedUses(Journal &journal) : journal(journal) {}

  void stepLogged(Driver driver, const Step &step, const StepRecord &record);
  void undoBegins(const Step &step);

  /// After a conversion: reports an operand or successor that is null or freed.
  /// Returns whether there is one.
  bool findLostValue(llvm::ArrayRef<mlir::Operation *> roots,
                     const BadValues &badValues);
  void conversionEnds();

private:
  Journal &journal;
  /// Unlike the ops inside them, these may still be moved with their block.
  llvm::DenseSet<Address> replacedByName;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_ERASEDUSES_H
