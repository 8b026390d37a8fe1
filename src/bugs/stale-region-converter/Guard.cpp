// No undo removes a region from `regionToConverter`. That is state which the
// driver allows itself, for just those regions whose types the undone attempt
// asked it to convert.

#include "src/bugs/Guard.h"
#include "src/driver/track/Dangling.h"
#include "src/oracle/FixedBuild.h"

using namespace rollfuzz;

static Whenever
    regionConverterLeft(+[](const Seen<symptoms::OwnEntryLeft> &left) {
      static const Signature kNeverUndone{
          Oracle::Snapshot, "regionToConverter-left", "never-undone"};
      if (left.entry.table != Table::RegionConverters)
        return;
      if (isFixedBuild)
        left.claim();
      else
        left.note(kNeverUndone);
    });

/// The snapshot oracle has judged each entry that an undo left.
static Whenever
    regionConverterDangles(+[](const Seen<symptoms::StaleEntry> &stale) {
      if (stale.entry.table == Table::RegionConverters)
        stale.claim();
    });
