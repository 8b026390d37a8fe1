// The driver lets a pattern replace the op that the conversion was given,
// though the caller still holds it.

#ifndef ROLLFUZZ_DRIVER_KNOWN_ROOTREPLACED_H
#define ROLLFUZZ_DRIVER_KNOWN_ROOTREPLACED_H

#include "src/driver/known/KnownBugs.h"
#include "src/oracle/FixedBuild.h"

namespace rollfuzz::known {

/// In a real pass, the caller is the pass manager.
inline const Signature kPassRootReplaced{Oracle::Sanity, "crash",
                                         "pass-root-replaced"};

struct RootReplaced : KnownBug {
  void commitBegins(const Step &step) override {
    static constexpr Reason kReplacesLooseRoot{
        "misuse", "a pattern replaces a top-level op that is in no block"};
    if (step.kind != StepKind::ReplaceOp ||
        !run->intent->isLooseRoot(step.subject))
      return;
    // No fix can keep the caller's op alive, and MLIR 23 refuses it.
    if (isFixedBuild)
      run->log.abandon(kReplacesLooseRoot);
    run->foresee({Oracle::Sanity, "crash", "detached-root-replaced"},
                 Severity::Crash,
                 "the commit unlinks the top-level op, which is in no block");
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_ROOTREPLACED_H
