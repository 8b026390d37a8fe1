// A case's own call says whether the pass owns the region, which then lives on.

#include "src/bugs/CaseGuard.h"
#include "src/bugs/dead-region/Harm.h"

using namespace rollfuzz;

static Whenever deadRegion(+[](const events::UndoBegins &undo) {
  if (!isLoggedBy(undo.step, {CallKind::InlineOwnedRegion}))
    foreseeDeadRegion(undo.step);
});
