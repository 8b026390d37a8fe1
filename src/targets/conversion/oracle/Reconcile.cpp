#include "src/targets/conversion/oracle/Reconcile.h"

#include "src/targets/conversion/run/Compat.h"
#include "src/targets/conversion/run/Events.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

using Cast = UnrealizedConversionCastOp;

namespace {
/// Where a value comes from, with casts looked through.
struct Origin {
  explicit Origin(Value value) : type(value.getType()) {
    SmallVector<Value> pending{value};
    while (!pending.empty()) {
      Value next = pending.pop_back_val();
      Cast cast = next ? next.getDefiningOp<Cast>() : nullptr;
      if (!cast)
        values.insert(next);
      else if (casts.insert(cast).second)
        llvm::append_range(pending, cast.getInputs());
      isPiece |= cast && cast->getNumResults() > 1;
    }
  }

  /// A piece may turn out to come from only some of its cast's inputs.
  bool allows(const Origin &later) const {
    return type == later.type && llvm::set_is_subset(later.values, values) &&
           (isPiece || values.size() == later.values.size());
  }

  Type type;
  llvm::SmallPtrSet<Value, 4> values;
  llvm::SmallPtrSet<Operation *, 4> casts;
  bool isPiece = false;
};
} // namespace

static bool leadsBackTo(ValueRange values, Cast cast) {
  return llvm::any_of(
      values, [&](Value value) { return Origin(value).casts.contains(cast); });
}

/// A cast on a cycle has nothing to be replaced with.
static bool changesNothing(Cast cast) {
  return llvm::equal(cast->getOperandTypes(), cast->getResultTypes()) &&
         !leadsBackTo(cast.getInputs(), cast);
}

/// The cast whose results, in order, are all the inputs of this one.
static Cast castBefore(Cast cast) {
  Value first = cast.getInputs().empty() ? Value() : cast.getInputs().front();
  Cast before = first ? first.getDefiningOp<Cast>() : nullptr;
  return before && before.getOutputs() == cast.getInputs() ? before : nullptr;
}

/// The casts from this one back to the first whose inputs have the types of its
/// results; empty if there is none.
static SmallVector<Cast> findRoundTrip(Cast cast) {
  SmallVector<Cast> chain;
  for (Cast link = cast; link && !llvm::is_contained(chain, link);
       link = castBefore(link)) {
    if (llvm::is_contained(link.getInputs(), Value()))
      break;
    chain.push_back(link);
    if (link.getInputs().getTypes() == cast.getResultTypes())
      return chain;
  }
  return {};
}

SmallVector<Operation *> rollfuzz::findRoundTrips(Operation *root) {
  SmallVector<Operation *> found;
  root->walk([&](Cast cast) {
    SmallVector<Cast> trip = findRoundTrip(cast);
    // On a cycle a round trip may go or stay. Once an inner one has gone, the
    // outer one may be no more.
    if (!trip.empty() && !leadsBackTo(trip.back().getInputs(), cast) &&
        llvm::all_of(llvm::drop_begin(trip),
                     [](Cast link) { return findRoundTrip(link).empty(); }))
      found.push_back(cast);
  });
  return found;
}

namespace {
struct ReconcileOracle : OnRun<ReconcilingBegins, ReconcilingEnds> {
  void on(const ReconcilingBegins &) override {
    run.outermost->walk([&](Operation *op) {
      if (!isa<Cast>(op))
        for (OpOperand &use : op->getOpOperands())
          uses.emplace_back(&use, use.get());
    });
    roundTrips = findRoundTrips(run.outermost);
  }

  void expect(bool holds, const char *what, const char *problem) const {
    if (!holds)
      run.log.reportAndStop(
          {Oracle::Reconcile, what}, Severity::WrongIR, [&](Finding &finding) {
            finding.summary =
                std::string("`reconcileUnrealizedCasts` ") + problem;
          });
  }

  void on(const ReconcilingEnds &end) override {
    Casts left = castsIn(run.outermost);
    SmallVector<Operation *> leftOps(left.begin(), left.end());
    expect(std::is_permutation(leftOps.begin(), leftOps.end(),
                               end.remaining.begin(), end.remaining.end()),
           "remaining", "does not list the casts that it left");
    bool hasNull = run.outermost
                       ->walk([](Operation *op) {
                         return WalkResult(failure(
                             llvm::is_contained(op->getOperands(), Value())));
                       })
                       .wasInterrupted();
    expect(!hasNull, "null-operand", "erased a cast that is in use");
    llvm::SmallPtrSet<Operation *, 16> needed;
    for (const auto &[use, before] : uses) {
      Origin after(use->get());
      expect(before.allows(after), "operand", "changed what an op reads");
      needed.insert(after.casts.begin(), after.casts.end());
    }
    expect(needed.size() == left.size(), "unused-cast",
           "left a cast that no op needs");
    expect(llvm::none_of(left, changesNothing), "idle-cast",
           "left a cast that changes no type");
    if (llvm::any_of(left, [&](Cast cast) {
          return llvm::is_contained(roundTrips, cast);
        }))
      run.log.suspect({Oracle::Reconcile, "round-trip"}, [](Finding &finding) {
        finding.summary =
            "`reconcileUnrealizedCasts` left a cast that only undoes others";
      });
  }

  std::vector<std::pair<OpOperand *, Origin>> uses;
  SmallVector<Operation *> roundTrips;
};
} // namespace

static InEachRun<ReconcileOracle> reconcileOracle(isJudged);
