// A cast of an erased block's arguments is put in that block. A cast of that
// cast is put beside it, and so is freed with the block while it is still used.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CASTININLINEDBLOCK_H
#define ROLLFUZZ_DRIVER_KNOWN_CASTININLINEDBLOCK_H

#include "src/driver/known/KnownBugs.h"

#include "mlir/IR/Operation.h"

namespace rollfuzz::known {

struct CastInInlinedBlock : KnownBug {
  void stepLogged(const Step &step) override {
    auto *cast = step.subjectAs<mlir::Operation>();
    if (step.kind == StepKind::Cast && step.mappedKey.size() > 1 &&
        !run->committing && !cast->getParentRegion() &&
        run->intent->isReplacedByCast(step.mappedKey.front()))
      stranded.push_back(cast);
  }

  void undoBegins(const Step &step) override {
    if (step.kind == StepKind::Cast)
      llvm::erase(stranded, step.subject);
  }

  void commitEnds(const Step &step) override {
    if (!step.replaces())
      return;
    for (mlir::Operation *first : stranded)
      for (mlir::Operation &cast : *first->getBlock())
        if (!run->intent->knows(&cast) &&
            llvm::any_of(cast.getUsers(), [&](mlir::Operation *user) {
              return run->isLive(user);
            }))
          run->foresee({Oracle::Reference, "output", "cast-in-inlined-block"},
                       Severity::WrongIR,
                       "{0} is still used, and was put in a block that was "
                       "already erased",
                       {&cast});
  }

  llvm::SmallVector<mlir::Operation *, 2> stranded;
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CASTININLINEDBLOCK_H
