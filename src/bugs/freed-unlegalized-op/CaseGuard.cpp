// `unlegalizedOps` keeps an op that is later freed along with an op around it.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;

static Whenever
    freedUnlegalizedOp(+[](const Seen<symptoms::FreedUnlegalizedOp> &freed) {
      if (!currentRun().model.ops[freed.op].erased)
        freed.note(
            {Oracle::Outcome, "unlegalized-op-freed", "with-its-parent"});
    });
