// In a real pass, it shows at the second undo.

#include "src/bugs/PassGuard.h"
#include "src/alloc/Pool.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever reinsertedOp(+[](const UndoBegins &undo) {
  if (undo.step.kind == StepKind::CreateOp &&
      Pool::get().isFreed(undo.step.subject))
    foresee({Oracle::Sanity, "crash", "op-inserted-twice"}, Severity::Crash,
            "the rollback frees an op for each insertion of {0}",
            {undo.step.subject}, Until::RollbackEnds);
});
