// On 19, a signature conversion asks the block's region for its context, which
// a region with no op does not have.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever detachedSignature(+[](const StepLogged &logged) {
  const Call *call = currentRun().call;
  if (!kIsModernMlir && logged.step.kind == StepKind::CreateBlock && call &&
      call->converts)
    foresee({Oracle::Sanity, "crash", "cast-in-detached-region"},
            Severity::Crash,
            "a signature conversion asks a region with no op for its context");
});
