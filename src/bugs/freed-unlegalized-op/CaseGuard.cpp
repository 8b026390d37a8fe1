// `unlegalizedOps` keeps an op that is later freed along with an op around it.
// With rollback off, the driver does take nested ops out.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;

static Whenever
    freedUnlegalizedOp(+[](const Seen<symptoms::FreedUnlegalizedOp> &freed) {
      const RunState &run = currentRun();
      if (run.settings.allowRollback && !run.model.ops[freed.op].erased)
        freed.note(
            {Oracle::Outcome, "unlegalized-op-freed", "with-its-parent"});
    });
