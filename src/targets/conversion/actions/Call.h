// One call on the rewriter, as plain data. An action is planned as calls; each
// then has an effect on the model, a real effect, and a line in the trace.

#ifndef ROLLFUZZ_CONVERSION_ACTIONS_CALL_H
#define ROLLFUZZ_CONVERSION_ACTIONS_CALL_H

#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

enum class CallKind : uint8_t {
  /// `spec` at `place`.
  Create,
  /// The same, with the regions of `op` first moved, or cloned, into the
  /// `OperationState`. Moved ones have their types converted if `converts`.
  CreateWithMovedRegions,
  CreateWithClonedRegions,
  /// The same, with one region whose block, of `types`, no rewriter made.
  CreateWithBuilderBlock,
  /// `spec` at `place`, by `createOrFold`.
  CreateOrFold,
  /// `op` again at `place`, as `spec`, by `convertOpResultTypes`.
  ConvertResults,
  /// The function `op`, by the pattern for its name, or if `index` is 1 by the
  /// one for its interface.
  ConvertFunction,
  /// `op` is removed from its block and inserted at `place`, or where it was.
  Reinsert,
  ReinsertInPlace,
  /// `op` to `place`.
  Clone,
  MoveBefore,
  /// The same, where `place` is right after the op `after`.
  MoveAfter,
  /// `op`, each result with one of `groups`; an empty group drops it.
  Replace,
  Erase,
  /// The results of `op` whose bits are set in `index`.
  EraseResults,
  /// `value` with `groups[0]`. One of `users` defines that, and so keeps its
  /// use.
  ReplaceUses,
  ReplaceUsesIf,
  /// The same, but only in `users`, whose operands become the value `index`.
  ReplaceChosenUses,
  /// Each result of `op` with the one value in its group.
  ReplaceOpUses,
  /// Of `op`.
  StartModification,
  /// `op` takes the traits of `spec`; its operands; its successor `index`.
  /// These leave the model alone if they are to be `cancelled`.
  SetTraits,
  SetOperands,
  SetSuccessor,
  FinalizeModification,
  CancelModification,
  /// With `types`, into `toRegion` before `beforeBlock`. With `plainBuilder`,
  /// a builder that is not the rewriter then gives it a terminator.
  CreateBlock,
  /// The same, but the block and its terminator are there already, in a region
  /// that the pass owns.
  InlineOwnedRegion,
  /// At `place`.
  SplitBlock,
  /// `block` to `place`, its arguments replaced by `groups[0]`.
  InlineBlock,
  EraseBlock,
  /// `block`, or the blocks of `region`, into `toRegion` before `beforeBlock`.
  MoveBlock,
  InlineRegion,
  CloneRegion,
  /// The blocks of `region` into `toRegion`, behind the rewriter's back.
  TakeBody,
  /// `block`, by `signature`.
  ConvertSignature,
  /// `region`; its entry block by `signature`, if there is one.
  ConvertRegionTypes,
  /// `groups[0]`, by `getRemappedValue` or `getRemappedValues`.
  Remap,
  LegalizeOp,
  LegalizeRegion,
};

/// Whether the mask of `EraseResults` has a result's bit.
inline bool erasesResult(int mask, size_t result) {
  return result < 31 && (mask >> result & 1);
}

struct BlockSignature {
  /// For each old argument: the types that it becomes, or the values that
  /// replace it. With neither it is dropped.
  struct Input {
    Types types;
    Ids values;
  };
  llvm::SmallVector<Input, 0> inputs;
  Types appended;
};

struct Call {
  CallKind kind;
  Id op = kNone, block = kNone, region = kNone, value = kNone;
  Id toRegion = kNone, beforeBlock = kNone, after = kNone;
  Place place;
  OpSpec spec;
  Types types;
  llvm::SmallVector<Ids, 2> groups;
  std::optional<BlockSignature> signature;
  Ids users;
  int index = 0;
  bool converts = false, cancelled = false, plainBuilder = false;
  /// The helper is to fail, having done nothing.
  bool declines = false;
  /// The converter that it is given in place of the pattern's, or `kNone`.
  std::optional<Id> converter;

  /// `all` are the case's converters in some form, and `own` the pattern's.
  template <typename Converter>
  const Converter *converterAmong(const Converter *all,
                                  const Converter *own) const {
    return !converter ? own : *converter == kNone ? nullptr : all + *converter;
  }
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ACTIONS_CALL_H
