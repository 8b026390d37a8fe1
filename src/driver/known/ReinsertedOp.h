// An op that is removed from its block and inserted again is logged as new, so
// the rollback frees it once more.

#ifndef ROLLFUZZ_DRIVER_KNOWN_REINSERTEDOP_H
#define ROLLFUZZ_DRIVER_KNOWN_REINSERTEDOP_H

#include "src/alloc/Pool.h"
#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

struct ReinsertedOp : KnownBug {
  void undoBegins(const Step &step) override {
    if (run->intent ? run->intent->idiomBehind(step) == Idiom::Reinsert
                    : step.kind == StepKind::CreateOp &&
                          Pool::get().isFreed(step.subject))
      run->foresee({Oracle::Sanity, "crash", "op-inserted-twice"},
                   Severity::Crash,
                   "the rollback frees an op for each insertion of {0}",
                   {step.subject}, KnownBugs::Until::RollbackEnds);
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_REINSERTEDOP_H
