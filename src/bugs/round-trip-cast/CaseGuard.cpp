// On 19, a cast that is cast back to its input's type loses all its uses.

#include "src/bugs/CaseGuard.h"

#include "mlir/IR/BuiltinOps.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct RoundTripCast : OnRun<AttemptStands, OutputIsWrong> {
  void on(const AttemptStands &) override {
    isThere = false;
    for (const Step &step : casts.steps) {
      auto *cast = step.subjectAs<Operation>();
      for (Operation *user : cast->getUsers())
        isThere |= llvm::isa<UnrealizedConversionCastOp>(user) &&
                   llvm::equal(user->getResultTypes(), cast->getOperandTypes());
    }
  }

  void on(const OutputIsWrong &) override {
    if (isThere)
      foresee(
          {Oracle::Reference, "output", "round-trip-cast"}, Severity::WrongIR,
          "a cast that is cast back loses all its uses, and not just that one");
  }

  bool isThere = false;
  StandingCasts casts;
};
} // namespace

static InEachRun<RoundTripCast> roundTripCast(isJudgedOn19);
