// Compares real values with a value of the model, in order, with the driver's
// casts looked through. Where either side leads to a dropped value, a cast of
// the case's own or one piece of a cast, nothing is known.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_ORIGINS_H
#define ROLLFUZZ_CONVERSION_ORACLE_ORIGINS_H

#include "src/targets/conversion/actions/Bindings.h"

namespace rollfuzz {

/// False only if `real` is known to come from other values than `value` does.
bool mayStandFor(const Bindings &bound, mlir::ValueRange real, Id value);

/// The latest replacements of `value`, or itself. Empty if a dropped value or
/// one of the driver's casts is on the way.
Ids findLatestValues(const Bindings &bound, Id value);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_ORIGINS_H
