// A clone's blocks are logged in the order of their list, so the undo may free
// a block while an op in an earlier one still uses its arguments.

#include "src/bugs/CaseGuard.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever clonedArgumentInUse(+[](const UndoBegins &undo) {
  const Step &step = undo.step;
  if (step.kind != StepKind::CreateBlock ||
      !isLoggedBy(step, {CallKind::Clone, CallKind::CloneRegion,
                         CallKind::CreateWithClonedRegions}))
    return;
  auto *block = step.subjectAs<Block>();
  for (Value argument : block->getArguments())
    for (Operation *user : argument.getUsers())
      if (user->getBlock() != block)
        foresee({Oracle::Sanity, "crash", "cloned-argument-in-use"},
                Severity::Crash,
                "the undo of a clone frees {0}, which {1} still uses",
                {argument.getImpl(), user}, Until::StepEnds);
});
