// The patterns that convert a function's signature leave each argument's
// attributes at its old position, where another argument may now be.

#ifndef ROLLFUZZ_DRIVER_KNOWN_ARGUMENTATTRIBUTESSHIFT_H
#define ROLLFUZZ_DRIVER_KNOWN_ARGUMENTATTRIBUTESSHIFT_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

/// The conversion that is about to be made moves an argument with attributes,
/// or drops it.
inline void foreseeShiftedAttributes(KnownBugs &run, Address function) {
  run.foresee(
      {Oracle::Reference, "output", "argument-attributes-shift"},
      Severity::WrongIR,
      "converting the signature of {0} leaves attributes on the wrong argument",
      {function});
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_ARGUMENTATTRIBUTESSHIFT_H
