// Runs lowered code on MLIR's own ExecutionEngine. That is in mlir-runner, and
// any further lowering in mlir-opt, so the program itself links neither.

#ifndef ROLLFUZZ_SEMANTICS_NATIVE_H
#define ROLLFUZZ_SEMANTICS_NATIVE_H

#include "src/semantics/Arguments.h"

namespace rollfuzz::semantics {

/// Whether its module has only dialects that lower to the host's machine code.
bool mayRunNatively(mlir::Operation *function);

/// Compiles it once. For each trial it gives the results, in the place of the
/// arguments, and the memory. It stops if the code calls an outside function,
/// does not compile, or does not end well in its time.
std::vector<Trial> runNatively(mlir::Operation *function,
                               ArrayRef<Trial> trials, Machine &machine,
                               bool &wasLoweredFurther);

} // namespace rollfuzz::semantics

#endif // ROLLFUZZ_SEMANTICS_NATIVE_H
