// Why the check of a conversion case is abandoned.

#ifndef ROLLFUZZ_CONVERSION_RUN_REASONS_H
#define ROLLFUZZ_CONVERSION_RUN_REASONS_H

#include "src/protocol/Verdict.h"

namespace rollfuzz {

// In any run.
inline constexpr Reason kRepeatsTooOften{
    "repeats-too-often",
    "an action is still repeating when the run has taken 3,000 steps"};
inline constexpr Reason kMisuse{
    "misuse",
    "a pattern misuses the rewriter, after which the driver promises nothing"},
    kCastFoldsPastModel{
        "cast-folds-past-model",
        "a cast of the input folds to a value that the model lacks"},
    kDriverConvertsBlock{"driver-converts-block",
                         "this MLIR converts a moved block by itself, which "
                         "the model does not follow"},
    kAttemptOnErasedOp{
        "attempt-on-erased-op",
        "the driver tries patterns on an erased op, with the oracles off"};

// With rollback off, where the two modes differ by design.
inline constexpr Reason kOtherValues{
    "other-values",
    "with rollback off, a pattern is handed other values or makes other calls"},
    kOtherAttempts{"other-attempts",
                   "with rollback off, the driver makes other attempts"},
    kFoldsInputCast{"folds-input-cast", "the input's casts are folded"},
    kMovesOp{"moves-op", "a pattern moves an op among casts that differ"},
    kCallsLegalize{"calls-legalize", "a pattern calls `legalize`"},
    kErasesGraphBlock{"erases-graph-block",
                      "`eraseBlock` at once cannot erase a graph's cycles"},
    kErasesUsedCast{"erases-used-cast",
                    "a pattern erases a cast that is still used"};

// The case has no run with rollback off at all.
inline constexpr Reason kNoSuchMode{"no-such-mode",
                                    "this MLIR cannot turn rollback off"},
    kAlreadyOff{"already-off", "the case itself has rollback off"},
    kDependsOnValues{"depends-on-values",
                     "a converter asks which value an operand is, and the "
                     "modes replace operands at different times"},
    kNoEnd{"no-end", "the run did not reach its end"},
    kNoCommit{"no-commit",
              "only a conversion that commits has an output to compare"},
    kUsesReplacedValue{"uses-replaced-value",
                       "a pattern uses a value after replacing it"},
    kCancelsChange{"cancels-change",
                   "a pattern cancels a change that it has made"},
    kUndoesFold{"undoes-fold", "a fold is undone"};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_REASONS_H
