// In a real pass, any region without an op may be that of an `OperationState`.

#include "src/bugs/dead-region/Harm.h"

using namespace rollfuzz;

static Whenever deadRegion(+[](const events::UndoBegins &undo) {
  foreseeDeadRegion(undo.step);
});
