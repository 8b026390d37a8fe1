// A part of the snapshot oracle: once the call that took a block from a region
// of the pass's own is undone, that region holds the block again, as it was.

#include "src/targets/conversion/actions/Bindings.h"
#include "src/targets/conversion/run/Events.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct OwnedRegions : OnRun<CallReturns, ModelRestored, DriverReturns> {
  struct Loan {
    Id id;
    Region *region;
    Block *block;
    Operation *terminator;
  };

  void on(const CallReturns &returns) override {
    if (returns.call.kind != CallKind::InlineOwnedRegion)
      return;
    Block *block = run.bound.block(returns.made);
    loans.push_back(
        {returns.made, run.bound.ownedRegions().back(), block, &block->back()});
  }

  void on(const ModelRestored &) override {
    expectBackFrom(run.model.blocks.size());
  }

  void on(const DriverReturns &end) override {
    if (!end.changes && run.input.options.mode != Mode::Analysis)
      expectBackFrom(0);
  }

  void expectBackFrom(Id firstUndone) {
    while (!loans.empty() && loans.back().id >= firstUndone) {
      Loan loan = loans.pop_back_val();
      if (!loan.region->hasOneBlock() || &loan.region->front() != loan.block ||
          !llvm::hasSingleElement(*loan.block) ||
          &loan.block->back() != loan.terminator)
        run.log.reportAndStop(
            {Oracle::Snapshot, "owned-region"}, Severity::WrongIR,
            [&](Finding &finding) {
              finding.summary = "the rollback did not restore a region that "
                                "the pass owns";
              finding.details = {run.trace.historyOf(loan.block)};
            });
    }
  }

  SmallVector<Loan, 2> loans;
};
} // namespace

static InEachRun<OwnedRegions> ownedRegions(isJudged);
