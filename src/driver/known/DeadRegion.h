// A block leaves a region of an `OperationState`, as when its types are
// converted there. The undo puts it back, though that region is long gone.

#ifndef ROLLFUZZ_DRIVER_KNOWN_DEADREGION_H
#define ROLLFUZZ_DRIVER_KNOWN_DEADREGION_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

struct DeadRegion : KnownBug {
  static inline const Signature kSignature{Oracle::Sanity, "crash",
                                           "block-returns-to-dead-region"};

  void undoBegins(const Step &step) override {
    if (step.leftLooseRegion)
      run->foresee(kSignature, Severity::Crash,
                   "the rollback writes to an OperationState's freed region, "
                   "to put back {0}",
                   {step.subject}, KnownBugs::Until::StepEnds);
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_DEADREGION_H
