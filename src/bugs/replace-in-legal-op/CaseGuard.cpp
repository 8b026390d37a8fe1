// The ops inside a recursively legal op are marked as ignored, and the rewriter
// asserts that an op which it replaces is not.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;

static Whenever replaceInLegalOp(+[](const Seen<symptoms::Refusal> &refusal) {
  const RunState &run = currentRun();
  if (run.call && run.call->op != kNone &&
      run.model.ops[run.call->op].sheltered)
    claimRefusal(refusal, "inside-recursively-legal-op");
});
