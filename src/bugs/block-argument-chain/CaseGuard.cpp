// On 19, replacing an argument maps the end of its chain, and the undo erases
// the start.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever blockArgumentChain(+[](const UndoBegins &undo) {
  const Step &step = undo.step;
  if (!kIsModernMlir && step.kind == StepKind::ReplaceValue &&
      !step.mappedKey.empty() &&
      isLoggedBy(step, {CallKind::InlineBlock, CallKind::ReplaceUses}))
    foresee({Oracle::Snapshot, "mapping-left", "argument-was-already-mapped"},
            Severity::Crash,
            "the rollback erases the wrong key, the start of the chain and not "
            "its end, for {0}",
            {step.subject}, Until::RollbackEnds);
});
