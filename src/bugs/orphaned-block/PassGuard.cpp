// In a real pass, the call that moved the block is not known.

#include "src/bugs/PassGuard.h"

#include "mlir/IR/Block.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever orphanedBlock(+[](const UndoBegins &undo) {
  const Step &step = undo.step;
  if (step.kind == StepKind::MoveBlock && !step.subjectAs<Block>()->getParent())
    foresee({Oracle::Sanity, "crash", "orphaned-block-moves-back"},
            Severity::Crash,
            "the rollback moves back a block that the undo of its new "
            "op has unlinked: {0}",
            {step.subject}, Until::StepEnds);
});
