// On 19, settling a cast moves its uses to another value, and logs nothing. If
// the conversion then fails, the rollback frees that value under them.

#ifndef ROLLFUZZ_DRIVER_KNOWN_SETTLEDCASTNOTUNDONE_H
#define ROLLFUZZ_DRIVER_KNOWN_SETTLEDCASTNOTUNDONE_H

#include "src/driver/known/KnownBugs.h"

#include "mlir/IR/Operation.h"

namespace rollfuzz::known {

struct SettledCastNotUndone : KnownBug {
  void attemptStands(const DriverState &) override {
    castUses.clear();
    for (const Step &cast : run->casts)
      for (mlir::OpOperand &use : cast.subjectAs<mlir::Operation>()->getUses())
        castUses.emplace_back(&use, cast.subject);
  }

  void undoBegins(const Step &step) override {
    mlir::ValueRange freed;
    if (step.kind == StepKind::Cast)
      freed = step.subjectAs<mlir::Operation>()->getResults();
    else if (step.kind == StepKind::CreateBlock)
      freed = step.subjectAs<mlir::Block>()->getArguments();
    for (mlir::Value value : freed)
      for (auto [use, cast] : castUses)
        if (cast != value.getDefiningOp() &&
            llvm::is_contained(llvm::make_pointer_range(value.getUses()), use))
          run->foresee({Oracle::Sanity, "crash", "settled-cast-not-undone"},
                       Severity::Crash,
                       "the rollback frees {0}, to which the driver has moved "
                       "a cast's uses",
                       {value.getImpl()}, KnownBugs::Until::StepEnds);
  }

  /// What read each cast before the driver began to settle them.
  llvm::SmallVector<std::pair<mlir::OpOperand *, Address>, 0> castUses;
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_SETTLEDCASTNOTUNDONE_H
