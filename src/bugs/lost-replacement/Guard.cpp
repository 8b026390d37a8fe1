// One slot of the mapping holds both a value's replacement and its cached cast.
// An undo erases the key that its step wrote, whatever that step overwrote.

#include "src/bugs/Guard.h"
#include "src/bugs/lost-replacement/Harm.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever lostReplacement(+[](const Seen<symptoms::LostEntry> &seen) {
  const Entry &lost = seen.entry;
  const UndoneKey *undone =
      llvm::find_if(seen.undoneKeys, [&](const UndoneKey &each) {
        return each.table == Table::Mapping && each.key == lost.key;
      });
  if (lost.table != Table::Mapping || undone == seen.undoneKeys.end())
    return;
  bool byCast = undone->writer == StepKind::Cast;
  // Such an entry only marks its key erased, or caches a cast of it.
  const Entry *cast = seen.before.find(Table::Casts, lost.value);
  if (lost.value.empty() || (cast && cast->value == lost.key))
    seen.note(byCast ? kLostCast : kLostCastOfReplaced);
  else if (byCast && seen.before.castDefining(lost.value.front()))
    seen.report(kLostReplacement, Severity::Latent);
});
