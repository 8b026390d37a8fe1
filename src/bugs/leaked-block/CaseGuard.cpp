// The undo of a new op unlinks its blocks, and that of a new block its ops, and
// leaves each to its own undo. What a plain builder made has none, and leaks.
// For an op, that takes a misuse of the rewriter.

#include "src/bugs/CaseGuard.h"
#include "src/oracle/FixedBuild.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct LeakedBlock : OnRun<CallReturns, Seen<symptoms::Leak>> {
  void on(const CallReturns &returns) override {
    if (returns.call.kind == CallKind::CreateWithBuilderBlock) {
      Block &block = run.bound.op(returns.made)->getRegion(0).front();
      madeByBuilder.push_back(&block);
      for (Value argument : block.getArguments())
        madeByBuilder.push_back(argument.getImpl());
    } else if (returns.call.kind == CallKind::CreateBlock) {
      if (Id op = run.model.blocks[returns.made].firstOp; op != kNone)
        madeByBuilder.push_back(run.bound.op(op));
    }
  }

  void on(const Seen<symptoms::Leak> &leak) override {
    if (!llvm::is_contained(madeByBuilder, leak.object.start))
      return;
    if (leak.object.kind != ObjectKind::Op)
      leak.note({Oracle::Sanity, "leaked-block", "made-by-builder"});
    // The driver was never told of such an op, so no fix can free it.
    else if (isFixedBuild)
      leak.claim();
    else
      leak.note({Oracle::Sanity, "leaked-op", "made-by-builder"});
  }

  SmallVector<Address> madeByBuilder;
};
} // namespace

static InEachRun<LeakedBlock> leakedBlock(isJudged);
