// A block leaves the region of an op that is not inserted yet, as when its
// types are converted there. The undo of the insertion frees the op, and the
// block is then put back into it.

#include "src/bugs/PassGuard.h"
#include "src/alloc/Pool.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseSet.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct OpInsertedLate : RunSubscriber<Tracking, StepLogged, UndoBegins> {
  void on(const StepLogged &logged) override {
    Address region = logged.step.region;
    Operation *owner =
        region ? objectAt<Region>(region)->getParentOp() : nullptr;
    if (owner && !owner->getBlock())
      leftEarly.insert(region);
  }

  void on(const UndoBegins &undo) override {
    if (leftEarly.contains(undo.step.region) &&
        Pool::get().isFreed(undo.step.region))
      foresee({Oracle::Sanity, "crash", "block-returns-to-undone-op"},
              Severity::Crash,
              "the rollback frees an op that was inserted late, and then puts "
              "{0} back into it",
              {undo.step.subject}, Until::StepEnds);
  }

  /// The regions that a block left before their op was inserted.
  llvm::DenseSet<Address> leftEarly;
};
} // namespace

static InEachRun<OpInsertedLate> opInsertedLate;
