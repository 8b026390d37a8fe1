// A case's patterns that are written in PDL. Each remaps its operands and
// converts its result types with the driver's own PDL functions, and then runs
// its actions as a native rewrite.

#ifndef ROLLFUZZ_CONVERSION_RUN_PDLPATTERNS_H
#define ROLLFUZZ_CONVERSION_RUN_PDLPATTERNS_H

#include "src/targets/conversion/run/Patterns.h"

namespace mlir {
class RewritePatternSet;
} // namespace mlir

namespace rollfuzz {

/// `converter` may be null.
void addPdlPattern(Runner &runner, int number,
                   const mlir::TypeConverter *converter,
                   mlir::RewritePatternSet &patterns);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_PDLPATTERNS_H
