// A clone's blocks are logged in the order of their list, so the undo may free
// a block while an op in an earlier one still uses its arguments.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CLONEDARGUMENTINUSE_H
#define ROLLFUZZ_DRIVER_KNOWN_CLONEDARGUMENTINUSE_H

#include "src/driver/known/KnownBugs.h"

#include "mlir/IR/Operation.h"

namespace rollfuzz::known {

struct ClonedArgumentInUse : KnownBug {
  void undoBegins(const Step &step) override {
    if (step.kind != StepKind::CreateBlock ||
        run->intent->idiomBehind(step) != Idiom::Clone)
      return;
    auto *block = step.subjectAs<mlir::Block>();
    for (mlir::Value argument : block->getArguments())
      for (mlir::Operation *user : argument.getUsers())
        if (user->getBlock() != block)
          run->foresee({Oracle::Sanity, "crash", "cloned-argument-in-use"},
                       Severity::Crash,
                       "the undo of a clone frees {0}, which {1} still uses",
                       {argument.getImpl(), user}, KnownBugs::Until::StepEnds);
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CLONEDARGUMENTINUSE_H
