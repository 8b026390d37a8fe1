// Recognizes, in a real pass, the steps that are known to go wrong: a pattern's
// use of erased IR, and the causes of the driver's crashes.

#ifndef ROLLFUZZ_PASSES_HAZARDS_H
#define ROLLFUZZ_PASSES_HAZARDS_H

#include "src/passes/Journal.h"
#include "src/probe/Probe.h"

#include "llvm/ADT/DenseSet.h"

namespace rollfuzz::passes {

class Hazards {
public:
  Hazards(Journal &journal, FindingLog &log) : journal(journal), log(log) {}

  void stepLogged(Driver driver, const Step &step, StepRecord &record);
  void undoBegins(const Step &step);
  void commitBegins(Driver driver, const Step &step);

  /// After a conversion: reports an operand or successor that is null or freed.
  /// Returns whether there is one.
  bool findLostValue(llvm::ArrayRef<mlir::Operation *> roots);

private:
  Journal &journal;
  FindingLog &log;
  /// Unlike the ops inside them, these may still be moved with their block.
  llvm::DenseSet<Address> replacedByName;
  /// What a commit did that will leave a null operand, and whose step it was.
  std::optional<std::pair<std::string, int>> erasedReplacement;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASSES_HAZARDS_H
