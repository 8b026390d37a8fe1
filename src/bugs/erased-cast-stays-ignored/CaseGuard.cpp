// With rollback off, a pattern's unused casts are freed as it ends. One that
// `legalize` has met inside a recursively legal op stays among the ignored ops.

#include "src/bugs/CaseGuard.h"
#include "src/driver/track/Dangling.h"

using namespace rollfuzz;

static Whenever
    erasedCastStaysIgnored(+[](const Seen<symptoms::StaleEntry> &stale) {
      if (stale.entry.table == Table::IgnoredOps &&
          currentRun().isImmediate() && !isInModel(stale.entry.key.front()))
        stale.report({Oracle::Dangling, "ignoredOps", "erased-cast"},
                     Severity::Latent);
    });
