// Reconciling a cast goes back through the casts that feed it, and never ends
// if they form a cycle.

#include "src/bugs/CaseGuard.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

/// Whether going back from `cast`, through casts that supply all the inputs of
/// the one before, goes round without meeting the types of its results. A cycle
/// of three or more may be reconciled first, and lose some of its types, so
/// those count only for its own casts.
static bool searchesForever(Operation *cast) {
  llvm::SmallSetVector<Operation *, 8> chain;
  Operation *at = cast;
  while (chain.insert(at)) {
    OperandRange inputs = at->getOperands();
    if (inputs.empty() || llvm::is_contained(inputs, Value()))
      return false;
    at = inputs.front().getDefiningOp<UnrealizedConversionCastOp>();
    if (!at || !llvm::equal(at->getResults(), inputs))
      return false;
  }
  const auto *cycle = llvm::find(chain, at);
  const auto *lasting =
      at == cast || chain.end() - cycle < 3 ? chain.end() : cycle;
  return std::none_of(chain.begin(), lasting, [&](Operation *each) {
    return llvm::equal(each->getOperandTypes(), cast->getResultTypes());
  });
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
