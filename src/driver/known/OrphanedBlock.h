// A block is moved into an op that is not inserted yet. The undo of that op
// unlinks the block, and the undo of the move then asks for its region.

#ifndef ROLLFUZZ_DRIVER_KNOWN_ORPHANEDBLOCK_H
#define ROLLFUZZ_DRIVER_KNOWN_ORPHANEDBLOCK_H

#include "src/driver/known/KnownBugs.h"

#include "mlir/IR/Block.h"

namespace rollfuzz::known {

struct OrphanedBlock : KnownBug {
  void undoBegins(const Step &step) override {
    if (step.kind == StepKind::MoveBlock &&
        (!run->intent ||
         run->intent->idiomBehind(step) == Idiom::MoveRegionsIntoState) &&
        !step.subjectAs<mlir::Block>()->getParent())
      run->foresee({Oracle::Sanity, "crash", "orphaned-block-moves-back"},
                   Severity::Crash,
                   "the rollback moves back a block that the undo of its new "
                   "op has unlinked: {0}",
                   {step.subject}, KnownBugs::Until::StepEnds);
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_ORPHANEDBLOCK_H
