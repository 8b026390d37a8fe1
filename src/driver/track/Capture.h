// Takes snapshots of IR of any dialect.

#ifndef ROLLFUZZ_DRIVER_TRACK_CAPTURE_H
#define ROLLFUZZ_DRIVER_TRACK_CAPTURE_H

#include "src/driver/track/Extent.h"
#include "src/driver/track/Snapshot.h"

namespace rollfuzz {

/// Appends the facts of `op` alone. It reads no operand or successor.
void captureOp(mlir::Operation *op, Facts &facts);

/// These replace what `facts` and `state` held.
void captureIR(const Extent &extent, Facts &facts);
void captureTables(const Extent &extent, Driver driver, DriverState &state);

/// The value of a location, attributes, properties or type fact, as text.
std::string showFact(const Fact &fact);

} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_TRACK_CAPTURE_H
