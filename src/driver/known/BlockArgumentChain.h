// On 19, replacing an argument maps the end of its chain, and the undo erases
// the start.

#ifndef ROLLFUZZ_DRIVER_KNOWN_BLOCKARGUMENTCHAIN_H
#define ROLLFUZZ_DRIVER_KNOWN_BLOCKARGUMENTCHAIN_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

struct BlockArgumentChain : KnownBug {
  void undoBegins(const Step &step) override {
    if (step.kind == StepKind::ReplaceValue && !step.mappedKey.empty() &&
        run->intent->idiomBehind(step) == Idiom::ReplaceArgument)
      run->foresee(
          {Oracle::Snapshot, "mapping-left", "argument-was-already-mapped"},
          Severity::Crash,
          "the rollback erases the wrong key, the start of the chain and not "
          "its end, for {0}",
          {step.subject}, KnownBugs::Until::RollbackEnds);
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_BLOCKARGUMENTCHAIN_H
