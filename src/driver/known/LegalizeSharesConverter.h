// The driver has one slot for the running pattern's converter, which `legalize`
// does not set aside. A folder or a plain pattern inside the call takes the
// caller's converter for its own, and a PDL pattern empties the slot.

#ifndef ROLLFUZZ_DRIVER_KNOWN_LEGALIZESHARESCONVERTER_H
#define ROLLFUZZ_DRIVER_KNOWN_LEGALIZESHARESCONVERTER_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

inline const Signature kLegalizeSharesConverter{
    Oracle::Materialization, "converter", "shared-by-legalize"};

/// A PDL pattern is about to run inside the `legalize` call of one that has a
/// converter.
inline void foreseeLostConverter(KnownBugs &run) {
  run.foresee(
      kLegalizeSharesConverter, Severity::Latent,
      "a PDL pattern inside `legalize` takes its caller's converter away");
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_LEGALIZESHARESCONVERTER_H
