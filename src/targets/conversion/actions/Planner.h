// Turns an action's picks into calls. The calls are tried on a copy of the
// model, and are made for real only if that copy stays valid. So an action
// states just the preconditions that validity does not imply.

#ifndef ROLLFUZZ_CONVERSION_ACTIONS_PLANNER_H
#define ROLLFUZZ_CONVERSION_ACTIONS_PLANNER_H

#include "src/targets/conversion/actions/Call.h"

#include "llvm/ADT/DenseMap.h"

namespace rollfuzz {

/// How far a pattern strays from the rewriter's documentation.
enum class Usage : uint8_t { Contract, Tolerated, Misuse };
inline constexpr std::array kUsageNames{"contract", "tolerated", "misuse"};

/// What a running pattern has in hand.
struct Attempt {
  Id root;
  const PatternRecipe *pattern;
  const ConverterRecipe *converter;
  /// The op that it must stay inside, if there is one.
  Id scope = kNone;
  /// Views: the adaptor's values for each operand, and the root's own operands.
  llvm::SmallVector<Ids, 4> operands;
  Ids originals;
  /// What its calls have made, oldest first.
  Ids newOps;
  llvm::SmallVector<Ids, 4> newValues;
  /// `chainLength` of each view when it was handed over.
  llvm::SmallDenseMap<Id, int, 16> viewAges{0};
  bool touchedRoot = false;
  /// The ops before this one were there when a call last moved ops, so the
  /// driver's log may name them as places.
  Id firstUnplacedOp = 0;
};

class Planner {
public:
  /// `ir` is the copy of the model, which the planner changes.
  Planner(PlainIR &ir, const Attempt &attempt, const Case &input)
      : ir(ir), attempt(attempt), input(input) {}

  PlainIR &ir;
  const Attempt &attempt;
  const Case &input;

  /// A live op, or `kNone`.
  Id op(OpPick pick) const;
  /// Before the picked op; for an erased root, before the next live op. The
  /// block is `kNone` if there is no such place.
  Place place(OpPick pick) const;
  /// One of the picked op's regions; for an op with none, the one around it.
  Id region(OpPick pick, int index) const;
  Id block(OpPick pick, int index) const;
  /// The values of each pick that has any. `from` is where `scope` looks from.
  llvm::SmallVector<Ids, 2> groups(llvm::ArrayRef<ValuePick> picks, Place from);
  Ids values(llvm::ArrayRef<ValuePick> picks, Place from);
  /// `count` values, going round the picked ones; empty if there are none.
  Ids values(llvm::ArrayRef<ValuePick> picks, Place from, size_t count);

  /// Whether the value is unreplaced, and its op or block is live.
  bool isLiveValue(Id value) const;
  bool isAvailable(Id value, Place place) const;
  /// Whether the pattern may replace one value with several.
  bool allowsMultiple() const;
  /// Whether an op's contents hold nothing that the driver has yet to commit.
  bool isUntouched(Id op) const;
  /// Moving ops from a graph region would strand the driver's casts.
  bool allowsMove(Id fromRegion, Id toRegion) const;

  /// Appends the converted types of an op's results. `groups` gets, for each
  /// result, the values that an op with those types will have if it is made
  /// next. False if one does not convert.
  bool convertResults(Id op, Types &types,
                      llvm::SmallVectorImpl<Ids> &groups) const;

  const ConverterRecipe *converterOf(const Call &call) const {
    return call.converterAmong(input.converters.data(), attempt.converter);
  }

  /// Adds a call to the plan, and returns the op or block that it makes.
  Id add(Call call);
  Id create(OpSpec spec, Place place);
  void call(CallKind kind, Id op);
  void replace(Id op, llvm::ArrayRef<Ids> groups);

  /// Gives `holds`. If that is false, `otherwise` becomes the `obstacle`.
  bool require(bool holds, const char *otherwise) const;
  bool isValid() const;

  llvm::SmallVector<Call, 6> calls;
  /// The last thing that was wanted and missing, which is why a plan fails.
  mutable const char *obstacle = "it has nothing to act on";
  /// An op is erased while something uses it.
  bool erasesUsedOp = false;
  /// A value is used after its op was replaced or erased.
  bool usesErasedValue = false;
  /// A result is replaced by a value that has been dropped.
  bool forwardsDroppedValue = false;

private:
  Ids group(ValuePick pick, Place from) const;
  Ids candidates(OpSource source) const;
  /// Returns the values at the ends of the call's replacements.
  Ids noteUses(const Call &call);

  bool hasUser(Id op) const;
  bool isInScope(Id op) const;
  void keepRulesOfRollbackOff(const Call &call);
  void refuseIf(bool condition, const char *reason);

  const char *refusal = nullptr;
  /// The rewriter is to fail one of the calls.
  bool meetsFailure = false;
};

/// The item at `index`, counting round, or `kNone` if there are none.
inline Id roundPick(llvm::ArrayRef<Id> ids, size_t index) {
  return ids.empty() ? kNone : ids[index % ids.size()];
}

Ids flatten(llvm::ArrayRef<Ids> groups);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ACTIONS_PLANNER_H
