// What each call is meant to do, according to the rewriter's documentation.
// This is the reference model's half of a call; it knows nothing of the driver.

#ifndef ROLLFUZZ_CONVERSION_ACTIONS_EFFECTS_H
#define ROLLFUZZ_CONVERSION_ACTIONS_EFFECTS_H

#include "src/targets/conversion/actions/Call.h"

namespace rollfuzz {

/// What a call does besides changing the model.
struct Consequences {
  /// As `FunctionHead::marks`, the later pieces of marked arguments. No
  /// document says whether they get the attribute.
  uint16_t openMarks = 0;
  /// The rewriter is to answer with a failure.
  bool fails = false;
  /// The values that it has replaced or dropped.
  Ids replaced;
  /// What `createOrFold` is to give.
  Ids results;
};

/// Applies `call`, made under `converter`, which may be null. Returns the op or
/// block that it made, or `kNone`. Returns nothing if the call would replace a
/// value twice, which leaves `ir` half changed.
std::optional<Id> applyEffect(PlainIR &ir, const Call &call,
                              const ConverterRecipe *converter,
                              Consequences &consequences);

/// For a fold to operands: where the first operand of each result's type is.
/// Empty if one has none.
Ids findOperandsToForward(llvm::ArrayRef<TypeKind> operands,
                          llvm::ArrayRef<TypeKind> results);

/// Empty if the converter fails on an argument.
std::optional<BlockSignature>
convertedSignature(const PlainIR &ir, Id block,
                   const ConverterRecipe &converter);

/// Notes that the driver may put casts after the values that `value` now
/// stands for.
void expectCasts(PlainIR &ir, Id value, const ConverterRecipe *converter);

/// Adds what the driver handed over for `value`: a view like each of `handed`.
Ids addViews(PlainIR &ir, Id value, llvm::ArrayRef<PlainValue> handed);

/// The live or dropped values that `value` stands for, in order.
void appendLeaves(const PlainIR &ir, Id value, Ids &leaves);

/// Grows whenever anything that `value` stands for is replaced or erased.
int chainLength(const PlainIR &ir, Id value);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ACTIONS_EFFECTS_H
