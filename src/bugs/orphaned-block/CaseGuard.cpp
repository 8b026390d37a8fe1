// A block is moved into an op that is not inserted yet. The undo of that op
// unlinks the block, and the undo of the move then asks for its region.

#include "src/bugs/CaseGuard.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever orphanedBlock(+[](const UndoBegins &undo) {
  const Step &step = undo.step;
  if (step.kind == StepKind::MoveBlock &&
      isLoggedBy(step, {CallKind::CreateWithMovedRegions}) &&
      !step.subjectAs<Block>()->getParent())
    foresee({Oracle::Sanity, "crash", "orphaned-block-moves-back"},
            Severity::Crash,
            "the rollback moves back a block that the undo of its new "
            "op has unlinked: {0}",
            {step.subject}, Until::StepEnds);
});
