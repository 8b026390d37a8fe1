// On 19, `eraseBlock` erases each op in the block, even one that is replaced.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever blockErasesTwice(+[](const StepLogged &logged) {
  const RunState &run = currentRun();
  const Step &step = logged.step;
  if (!kIsModernMlir && step.kind == StepKind::ReplaceOp &&
      isInCall({CallKind::EraseBlock}) && isInModel(step.subject) &&
      run.model.ops[run.bound.idOf(step.subject)].erased)
    foresee({Oracle::Sanity, "crash", "erased-block-replaces-again"},
            Severity::Crash,
            "`eraseBlock` erases {0}, which is already replaced",
            {step.subject});
});
