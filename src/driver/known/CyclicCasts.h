// A value was replaced by one of the driver's casts. When a pattern asks for
// the value again, a new cast takes the replacement's slot in the mapping.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CYCLICCASTS_H
#define ROLLFUZZ_DRIVER_KNOWN_CYCLICCASTS_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

struct CyclicCasts : KnownBug {
  void stepLogged(const Step &step) override {
    if (step.isCastOfOne() &&
        run->intent->isReplacedByCast(step.mappedKey.front()))
      overwritten = step.mappedKey.front();
  }

  void rollbackEnds() override { overwritten = nullptr; }

  void patternTakesEffect() override {
    if (overwritten)
      run->foresee({Oracle::Reference, "mapping", "cast-overwrote-replacement"},
                   Severity::WrongIR,
                   "a cast of {0} took the place of its replacement, which was "
                   "another of the driver's casts",
                   {overwritten});
  }

  Address overwritten = nullptr;
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CYCLICCASTS_H
