// No undo removes a value from `mappedTo`.

#include "src/bugs/Guard.h"
#include "src/bugs/mapped-to-reuse/Harm.h"
#include "src/driver/track/Dangling.h"

using namespace rollfuzz;

static Whenever mappedToLeft(+[](const Seen<symptoms::OwnEntryLeft> &left) {
  if (left.entry.table == Table::MappedTo)
    left.note(kStaleMappedTo);
});

/// The snapshot oracle has judged each entry that an undo left.
static Whenever mappedToDangles(+[](const Seen<symptoms::StaleEntry> &stale) {
  if (stale.entry.table == Table::MappedTo)
    stale.claim();
});
