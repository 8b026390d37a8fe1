// `RewriterBase::eraseOp` erases blocks from the entry's last successor back,
// so it can erase a value that an unreachable block still uses.

#include "src/bugs/CaseGuard.h"

#include "llvm/ADT/SetVector.h"

using namespace rollfuzz;

/// Whether some op that is gone has a block that its entry cannot reach.
static bool erasesUnreachableBlock(const PlainIR &ir) {
  for (auto [id, region] : llvm::enumerate(ir.regions)) {
    if (region.op == kNone || region.firstBlock == kNone ||
        ir.isLive(region.op))
      continue;
    llvm::SmallSetVector<Id, 8> reached;
    reached.insert(region.firstBlock);
    for (size_t next = 0; next < reached.size(); ++next)
      if (Id last = ir.terminatorOf(reached[next]); last != kNone)
        for (Id successor : ir.list(ir.ops[last].successors))
          reached.insert(successor);
    if (reached.size() < ir.blocksIn(id).size())
      return true;
  }
  return false;
}

static Whenever unreachableUser(+[](const Seen<symptoms::Refusal> &refusal) {
  if (refusal.message == "expected that op has no uses" &&
      erasesUnreachableBlock(currentRun().model))
    claimRefusal(refusal, "beside-unreachable-block");
});
