// What a case's conversion target says of an op in the model.

#ifndef ROLLFUZZ_CONVERSION_CASE_LEGALITY_H
#define ROLLFUZZ_CONVERSION_CASE_LEGALITY_H

#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

enum class Standing : uint8_t {
  Legal,
  Illegal,
  Unknown,
  /// With rollback off, it hangs on which value the driver has put in the place
  /// of a replaced operand.
  Undecided,
};

/// The op's own rule, or else the one that it falls back on.
Legality ruleFor(const TargetRecipe &target, OpKind kind);
/// What a rule says of an op in this state whose types are all kept: true for
/// legal, false for illegal, and empty for unknown.
std::optional<bool> judgeState(Legality rule, uint8_t state);

/// Such an op may become illegal after the driver has got past it.
bool isVetoedByParent(const Case &input, const PlainIR &ir, Id op);
Standing standingOf(const Case &input, const PlainIR &ir, Id op);
/// Whether the op, while it is legal, makes those inside it legal too.
bool coversContents(const Case &input, const PlainOp &op);

/// Marks the ops that the driver need not visit, given the model as it is now.
void markSheltered(const Case &input, PlainIR &ir);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_LEGALITY_H
