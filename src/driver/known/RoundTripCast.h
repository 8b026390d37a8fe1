// On 19, a cast that is cast back to its input's type loses all its uses.

#ifndef ROLLFUZZ_DRIVER_KNOWN_ROUNDTRIPCAST_H
#define ROLLFUZZ_DRIVER_KNOWN_ROUNDTRIPCAST_H

#include "src/driver/known/KnownBugs.h"

#include "mlir/IR/BuiltinOps.h"

namespace rollfuzz::known {

struct RoundTripCast : KnownBug {
  void attemptStands(const DriverState &) override {
    isThere = false;
    for (const Step &step : run->casts) {
      auto *cast = step.subjectAs<mlir::Operation>();
      for (mlir::Operation *user : cast->getUsers())
        isThere |= llvm::isa<mlir::UnrealizedConversionCastOp>(user) &&
                   llvm::equal(user->getResultTypes(), cast->getOperandTypes());
    }
  }

  void outputIsWrong() override {
    if (isThere)
      run->blameOutput(
          {Oracle::Reference, "output", "round-trip-cast"},
          "a cast that is cast back loses all its uses, and not just that one");
  }

  bool isThere = false;
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_ROUNDTRIPCAST_H
