// Reads IR of any dialect into facts.

#ifndef ROLLFUZZ_ORACLE_CAPTURE_H
#define ROLLFUZZ_ORACLE_CAPTURE_H

#include "src/oracle/Snapshot.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace rollfuzz {

/// Appends the facts of `op` alone. It reads no operand or successor.
void captureOp(mlir::Operation *op, Facts &facts);

/// Appends the facts of `op` and of everything in it.
void captureTree(mlir::Operation *op, Facts &facts);

/// The value of a location, attributes, properties or type fact, as text.
std::string showFact(const Fact &fact);

} // namespace rollfuzz

#endif // ROLLFUZZ_ORACLE_CAPTURE_H
