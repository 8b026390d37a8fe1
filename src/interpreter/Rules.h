// The dialect's rules on handles, read off real IR.

#ifndef ROLLFUZZ_INTERPRETER_RULES_H
#define ROLLFUZZ_INTERPRETER_RULES_H

#include "src/interpreter/Entities.h"

#include "mlir/IR/Operation.h"

namespace rollfuzz::handles {

inline mlir::Operation *asOp(Address address) {
  return objectAt<mlir::Operation>(address);
}

Sort sortOf(mlir::Value handle);

/// Whether the step's region goes on after a silenceable failure, as
/// `failures(suppress)` asks.
bool suppressesFailures(mlir::Operation *step);

/// Adds what consuming a handle to `entity` invalidates.
void addDoomed(Sort sort, Address entity, Entities &doomed);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_INTERPRETER_RULES_H
