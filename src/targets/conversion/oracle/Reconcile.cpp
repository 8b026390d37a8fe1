#include "src/targets/conversion/oracle/Reconcile.h"

#include "src/targets/conversion/run/Compat.h"
#include "src/targets/conversion/run/Events.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

using Cast = UnrealizedConversionCastOp;

using CastSet = llvm::SmallPtrSet<Operation *, 8>;

/// The casts that the values come through.
static CastSet castsBehind(ValueRange values) {
  CastSet casts;
  for (SmallVector<Value> pending(values); !pending.empty();) {
    Value next = pending.pop_back_val();
    if (Cast cast = next ? next.getDefiningOp<Cast>() : nullptr;
        cast && casts.insert(cast).second)
      llvm::append_range(pending, cast.getInputs());
  }
  return casts;
}

static bool leadsBackTo(ValueRange values, Cast cast) {
  return castsBehind(values).contains(cast);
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
/// The values that may take each other's place: a cast's results and, one for
/// one, the inputs of a cast before it that have their types. It holds only
/// addresses, so it outlasts the casts.
class Equals {
public:
  void findIn(Operation *root) {
    Casts casts = castsIn(root);
    for (bool hasJoined = true; std::exchange(hasJoined, false);)
      for (Cast cast : casts)
        for (Cast link : chainsBehind(cast))
          if (!llvm::is_contained(link.getInputs(), Value()) &&
              link.getInputs().getTypes() == cast.getResultTypes() &&
              !hold(link.getInputs(), cast.getResults())) {
            hasJoined = true;
            for (auto [input, result] :
                 llvm::zip(link.getInputs(), cast.getResults()))
              classes.unionSets(input.getImpl(), Value(result).getImpl());
          }
  }

  bool hold(ValueRange some, ValueRange others) const {
    return std::equal(some.begin(), some.end(), others.begin(), others.end(),
                      [&](Value one, Value other) {
                        return classes.isEquivalent(one.getImpl(),
                                                    other.getImpl());
                      });
  }

private:
  /// The cast, and each whose results, in order, are all the inputs of one of
  /// these.
  llvm::SetVector<Cast> chainsBehind(Cast cast) {
    llvm::SetVector<Cast> links;
    links.insert(cast);
    for (size_t at = 0; at < links.size(); ++at) {
      ValueRange inputs = Cast(links[at]).getInputs();
      if (inputs.empty() || !inputs.front())
        continue;
      for (auto member = classes.findLeader(
               classes.getOrInsertLeaderValue(inputs.front().getImpl()));
           member != classes.member_end(); ++member)
        if (auto before = Value(*member).getDefiningOp<Cast>();
            before && hold(before.getOutputs(), inputs))
          links.insert(before);
    }
    return links;
  }

  llvm::EquivalenceClasses<detail::ValueImpl *> classes;
};

struct ReconcileOracle : OnRun<ReconcilingBegins, ReconcilingEnds> {
  void on(const ReconcilingBegins &) override {
    run.outermost->walk(
        [&](Operation *op) { operands.try_emplace(op, op->getOperands()); });
    equals.findIn(run.outermost);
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
    SmallVector<Value> read;
    bool isAlike = true;
    run.outermost->walk([&](Operation *op) {
      isAlike &= equals.hold(operands[op], op->getOperands());
      if (!isa<Cast>(op))
        llvm::append_range(read, op->getOperands());
    });
    expect(isAlike, "operand", "changed what an op reads");
    expect(castsBehind(read).size() == left.size(), "unused-cast",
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

  llvm::DenseMap<Operation *, SmallVector<Value>> operands;
  Equals equals;
  SmallVector<Operation *> roundTrips;
};
} // namespace

static InEachRun<ReconcileOracle> reconcileOracle(isJudged);
