// In a real pass, any region without an op may be that of an `OperationState`.

#include "src/bugs/PassGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever deadRegion(+[](const UndoBegins &undo) {
  if (undo.step.leftLooseRegion)
    foresee({Oracle::Sanity, "crash", "block-returns-to-dead-region"},
            Severity::Crash,
            "the rollback writes to an OperationState's freed region, to put "
            "back {0}",
            {undo.step.subject}, Until::StepEnds);
});
