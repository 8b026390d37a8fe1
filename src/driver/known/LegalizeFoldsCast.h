// `legalize` visits the driver's own casts too, and may fold one that the
// driver still holds.

#ifndef ROLLFUZZ_DRIVER_KNOWN_LEGALIZEFOLDSCAST_H
#define ROLLFUZZ_DRIVER_KNOWN_LEGALIZEFOLDSCAST_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

inline const Signature kLegalizeFoldsCast{Oracle::Sanity, "crash",
                                          "legalize-folds-cast"};

struct LegalizeFoldsCast : KnownBug {
  void foldReplaces(mlir::Operation *op) override {
    if (auto call = run->intent->currentCall();
        call && call->idiom == Idiom::Legalize && !run->intent->knows(op))
      run->foresee(kLegalizeFoldsCast, Severity::Crash,
                   "`legalize` folds {0}, which is one of the driver's casts",
                   {op});
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_LEGALIZEFOLDSCAST_H
