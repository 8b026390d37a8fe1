// On 19, a signature conversion asks the block's region for its context, which
// a region with no op does not have.

#ifndef ROLLFUZZ_DRIVER_KNOWN_DETACHEDSIGNATURE_H
#define ROLLFUZZ_DRIVER_KNOWN_DETACHEDSIGNATURE_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

struct DetachedSignature : KnownBug {
  void stepLogged(const Step &step) override {
    if (auto call = run->intent->currentCall();
        step.kind == StepKind::CreateBlock && call && call->convertsLooseRegion)
      run->foresee(
          {Oracle::Sanity, "crash", "cast-in-detached-region"}, Severity::Crash,
          "a signature conversion asks a region with no op for its context");
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_DETACHEDSIGNATURE_H
