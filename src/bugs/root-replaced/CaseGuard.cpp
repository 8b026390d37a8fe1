// The driver lets a pattern replace the op that the conversion was given,
// though the caller still holds it.

#include "src/bugs/CaseGuard.h"
#include "src/oracle/FixedBuild.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever rootReplaced(+[](const CommitBegins &begins) {
  static constexpr Reason kReplacesLooseRoot{
      "misuse", "a pattern replaces a top-level op that is in no block"};
  const RunState &run = currentRun();
  const Step &step = begins.commit.step;
  if (step.kind != StepKind::ReplaceOp || !run.input.options.detached ||
      run.model.ops[run.bound.idOf(step.subject)].kind != OpKind::Top)
    return;
  // No fix can keep the caller's op alive, and MLIR 23 refuses it.
  if (isFixedBuild)
    run.log.abandon(kReplacesLooseRoot);
  foresee({Oracle::Sanity, "crash", "detached-root-replaced"}, Severity::Crash,
          "the commit unlinks the top-level op, which is in no block");
});
