// Inlining a block takes the insertion point along, but one at the block's end
// goes on naming the end of that block, which is erased.

#include "src/bugs/CaseGuard.h"

#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct PointInInlinedBlock : OnRun<CallBegins, Seen<symptoms::WrongPoint>> {
  void on(const CallBegins &begins) override {
    Block *block = begins.rewriter.getInsertionBlock();
    endsInlinedBlock = begins.call.kind == CallKind::InlineBlock &&
                       block == run.bound.block(begins.call.block) &&
                       begins.rewriter.getInsertionPoint() == block->end();
  }
  void on(const Seen<symptoms::WrongPoint> &point) override {
    if (endsInlinedBlock)
      point.note({Oracle::Handover, "insertion-point", "end-of-inlined-block"});
  }

  bool endsInlinedBlock = false;
};
} // namespace

static InEachRun<PointInInlinedBlock> pointInInlinedBlock(isPredicted);
