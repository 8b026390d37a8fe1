// With rollback off, the uses of a value, and the branches to a converted
// block, are changed behind the listener's back.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever silentReplacement(+[](const Seen<symptoms::WrongNotice>
                                          &wrong) {
  const PlainIR &model = currentRun().model;
  if (wrong.notice != Notice::OpModified || wrong.wasSent || !model.isImmediate)
    return;
  // Replacing or erasing an op does tell of its users.
  const PlainOp &op = model.ops[wrong.subject];
  if (!op.modified && llvm::none_of(model.list(op.operands), [&](Id operand) {
        Fate fate = model.values[operand].fate;
        return fate == Fate::OpReplaced || fate == Fate::Dropped;
      }))
    wrong.note({Oracle::Listener, "missing-op-modified", "without-rollback"});
});
