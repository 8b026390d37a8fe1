// An op that is removed from its block and inserted again is logged as new, so
// the rollback frees it once more.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever reinsertedOp(+[](const UndoBegins &undo) {
  if (isLoggedBy(undo.step, {CallKind::Reinsert, CallKind::ReinsertInPlace}))
    foresee({Oracle::Sanity, "crash", "op-inserted-twice"}, Severity::Crash,
            "the rollback frees an op for each insertion of {0}",
            {undo.step.subject}, Until::RollbackEnds);
});
