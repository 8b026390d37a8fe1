// Reconciling a cast goes back through the casts that feed it, and never ends
// if they form a cycle.

#include "src/bugs/CaseGuard.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

/// Whether going back from `cast`, through casts that supply all the inputs of
/// the one before, goes round without meeting the types of its results.
static bool searchesForever(Operation *cast) {
  llvm::SmallPtrSet<Operation *, 8> seen;
  for (Operation *at = cast; seen.insert(at).second;) {
    OperandRange inputs = at->getOperands();
    if (inputs.empty() || llvm::is_contained(inputs, Value()) ||
        llvm::equal(inputs.getTypes(), cast->getResultTypes()))
      return false;
    at = inputs.front().getDefiningOp<UnrealizedConversionCastOp>();
    if (!at || !llvm::equal(at->getResults(), inputs))
      return false;
  }
  return true;
}

/// The casts in `root` are about to be reconciled: the driver's own, or all.
static void foreseeReconciling(Operation *root, bool all) {
  // A cycle of the driver's casts alone is a finding of its own.
  if (!kIsModernMlir ||
      llvm::none_of(currentRun().model.ops,
                    [](const PlainOp &op) { return op.kind == OpKind::Cast; }))
    return;
  root->walk([&](UnrealizedConversionCastOp cast) {
    if ((all || !isInModel(cast.getOperation())) && searchesForever(cast))
      foresee({Oracle::Sanity, "hang", "cast-of-a-cycle-of-casts"},
              Severity::Crash,
              "reconciling {0} follows a cycle of casts for ever",
              {cast.getOperation()});
  });
}

static Whenever cycleAfterCommit(+[](const CommitIsOver &) {
  foreseeReconciling(currentRun().converted, /*all=*/false);
});

static Whenever cycleInReconciling(+[](const ReconcilingBegins &) {
  foreseeReconciling(currentRun().outermost, /*all=*/true);
});
