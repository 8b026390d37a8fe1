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

bool hasSteps(mlir::Region &region);
/// Whether a terminator follows it.
bool isLastStep(mlir::Operation *step);

/// The place of the region's sequence among the matchers of `foreach_match`.
std::optional<unsigned> findMatcher(mlir::Operation *foreachMatch,
                                    mlir::Region &region);

/// The body of the matcher of `collect_matching`; empty if that is external.
mlir::Region &matcherOf(mlir::Operation *collect);

/// Whether `owner` goes on with the step's region after a silenceable failure.
bool goesOnAfterFailure(mlir::Operation *owner, mlir::Operation *step);

/// The op that stands in for one whose results become `values` during `step`,
/// or null.
mlir::Operation *findStandIn(mlir::Operation *op, mlir::ValueRange values,
                             mlir::Operation *step);

/// Adds what consuming a handle to `entity` invalidates.
void addDoomed(Sort sort, Address entity, Entities &doomed);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_INTERPRETER_RULES_H
