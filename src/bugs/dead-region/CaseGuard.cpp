// A block leaves a region of an `OperationState`, as when its types are
// converted there. The undo puts it back, though that region is long gone.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever deadRegion(+[](const UndoBegins &undo) {
  if (undo.step.leftLooseRegion &&
      !isLoggedBy(undo.step, {CallKind::InlineOwnedRegion}))
    foresee({Oracle::Sanity, "crash", "block-returns-to-dead-region"},
            Severity::Crash,
            "the rollback writes to an OperationState's freed region, to put "
            "back {0}",
            {undo.step.subject}, Until::StepEnds);
});
