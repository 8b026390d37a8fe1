// What the runner tells of one conversion of a case, beside the events of
// src/driver/track/Events.h. They come in about this order.
//
// Ids are the model's, and a rollback frees them for other objects. One of the
// driver's own casts is `kNone`. A pattern is given as in PatternNumber.h. From
// `AttemptBegins` to `AttemptEnds`, the attempt is the last of
// `RunState::attempts`.

#ifndef ROLLFUZZ_CONVERSION_RUN_EVENTS_H
#define ROLLFUZZ_CONVERSION_RUN_EVENTS_H

#include "src/driver/track/Events.h"
#include "src/targets/conversion/actions/Effects.h"
#include "src/targets/conversion/run/RunState.h"

namespace mlir {
class Diagnostic;
class OpBuilder;
class TypeConverter;
class TypeRange;
class ValueRange;
} // namespace mlir

namespace rollfuzz {

struct Answer;
struct CastRequest;

enum class Notice : uint8_t {
  OpInserted,
  OpModified,
  OpReplaced,
  OpErased,
  BlockInserted,
  BlockErased,
};
inline constexpr std::array kNoticeNames{"op-inserted",    "op-modified",
                                         "op-replaced",    "op-erased",
                                         "block-inserted", "block-erased"};

namespace events {

/// The IR is built, and the driver is called next.
struct ConversionBegins {};

//===----------------------------------------------------------------------===//
// The driver's moves
//===----------------------------------------------------------------------===//

struct FoldBegins {
  Id op;
  mlir::Operation *real;
};
/// The folder of an `rf` op agreed to do what the op's `fold` says.
struct FolderSucceeds {
  Id op;
  Fold fold;
};
/// The driver has folded the op in place so often, with nothing changing.
struct FoldRepeats {
  Id op;
  int rounds;
};
/// The model has followed a fold that replaces the op.
struct FoldReplaces {
  Id op;
  Span constants;
  llvm::ArrayRef<Id> values;
};
struct FoldUndone {
  Id op;
};

struct PatternsBegin {
  Id op;
  mlir::Operation *real;
};
/// The op is erased or undone, so the run cannot go on.
struct PatternsMeetErasedOp {
  mlir::Operation *real;
};
struct PdlMatches {
  int pattern;
};
/// The driver would try the pattern, if the run lets it.
struct PatternOffered {
  Id op;
  int pattern;
};
/// The run that is being replayed was offered another, so this one cannot go
/// on.
struct OfferDiffers {
  mlir::Operation *real;
  int pattern;
};
/// The run does not let it.
struct AttemptWithheld {
  Id op;
  int pattern;
};
/// The driver's own answer. It is to refuse just a pattern that `recurses`.
struct AttemptAdmitted {
  int pattern;
  bool admitted, recurses;
};
/// The driver may roll back to here. A subscriber may fill in `before`.
struct Marked {
  mlir::Operation *op;
  Snapshot &before;
  bool isFold;
};
/// If the driver fails to convert the operands, `PatternEnds` comes next.
struct AttemptBegins {
  mlir::Operation *op;
  const mlir::Pattern &pattern;
};
struct PatternEnds {
  bool succeeded;
};
/// The driver has tried to legalize what the pattern made or changed.
struct ResultJudged {
  bool isLegal;
};
/// The driver has given up a result or a fold's constant, and goes on.
struct IllegalResultUndone {};
struct AttemptEnds {
  bool kept, patternSucceeded;
  /// It was legalized, and then rollfuzz had it undone.
  bool forced;
  Trigger trigger;
};
/// The model is again as it was when `RunState::marks` reached `mark`.
struct ModelRestored {
  size_t mark;
};
/// So should the IR and the driver's tables be.
struct RolledBack {
  const Snapshot &before;
  llvm::ArrayRef<UndoneKey> undoneKeys;
};
/// With rollback on, an attempt that no other encloses has been kept.
struct AttemptStands {};
struct PatternsEnd {
  bool succeeded;
};
struct CastIsMade {
  mlir::Operation *cast;
};
/// The first step is committed next.
struct CommitStarts {};
/// Every step is committed, and the driver's casts are reconciled next.
struct CommitIsOver {};
/// With rollback off, the driver aborts, as it is meant to at a result that it
/// cannot legalize.
struct DriverAborts {
  llvm::StringRef message;
};
/// Any other failed assertion or fatal error.
struct DriverRefuses {
  llvm::StringRef message;
};

//===----------------------------------------------------------------------===//
// A pattern at work
//===----------------------------------------------------------------------===//

/// The driver calls a 1:1 pattern's other hook, and is to go on to its own only
/// if each operand has one value.
struct OneToOneCalled {
  bool fits;
};
/// What PDL's functions made of the root's result types.
struct TypesHanded {
  mlir::Operation *op;
  const mlir::TypeRange &types;
};
struct PatternCalled {
  mlir::Operation *op;
  const mlir::OpBuilder &rewriter;
  size_t operandCount;
};
/// The pattern's `when` does not match, so no body begins.
struct GuardFails {};
struct BodyBegins {
  mlir::Operation *op;
  const mlir::TypeConverter *converter;
};
/// What the adaptor has for an operand, or a plain pattern's operand.
struct OperandHanded {
  Id value;
  const mlir::ValueRange &handed;
};
/// The driver has remapped `key`, which is `value` in the model.
struct ValueRemapped {
  Id value;
  const mlir::Value &key;
  const mlir::ValueRange &handed;
  /// Where a cast for it belongs.
  int32_t location;
};
/// The body has views of all its operands.
struct OperandsTaken {
  const Attempt &attempt;
};
/// `obstacle` is null if the action's calls come next.
struct ActionPlanned {
  const Action &action;
  const char *obstacle;
};
/// A call or a fold has replaced or dropped these in the model.
struct ValuesReplaced {
  llvm::ArrayRef<Id> values;
  const ConverterRecipe *converter;
  /// The call names that converter, in place of the pattern's.
  bool isNamed = false;
};
/// The model has the call's effect, and the real call comes next. Attempts may
/// nest in it.
struct CallBegins {
  const Call &call;
  /// What `applyEffect` returned. The blocks from that one on are new.
  Id made, firstNewBlock;
  const mlir::OpBuilder &rewriter;
};
/// A call of `legalize` is to walk over these. Those of one block are in order.
struct WalkBegins {
  llvm::ArrayRef<Id> roots;
};
struct WalkEnds {
  bool succeeded;
};
struct CallReturns {
  const Call &call;
  Id made;
  const Consequences &expected;
  bool succeeded;
  const Answer &answer;
  const mlir::OpBuilder &rewriter;
};
/// The views that a call which remaps has given for one value.
struct ViewsAdded {
  const Ids &views;
};

//===----------------------------------------------------------------------===//
// The case's other callbacks
//===----------------------------------------------------------------------===//

struct RuleAnswers {
  const ConverterRecipe &converter;
  TypeKind type;
  /// No rule for values comes before it.
  bool mayBeCached;
  bool fails;
};
/// A cast has outlived the conversion. Its request has a converter if it is a
/// callback that is asked.
struct CastRequested {
  const CastRequest &request;
};
/// A callback is asked although a later one builds whatever it is asked.
struct ShadowedCallbackAsked {};
/// A callback inserts it next.
struct BridgeMade {
  mlir::Operation *bridge;
};
/// What the conversion's listener hears. Any of it may be null or freed.
struct Notified {
  Notice notice;
  /// For an insertion, `previous` is the block or the region that it left.
  Address subject, previous = nullptr;
  const mlir::ValueRange *replacements = nullptr;
};
struct BeginNotified {
  const mlir::Pattern &pattern;
  mlir::Operation *op;
};
struct EndNotified {
  const mlir::Pattern &pattern;
  bool succeeded;
};
struct ErrorReported {
  mlir::Diagnostic &error;
  llvm::StringRef text;
  int32_t location;
};

//===----------------------------------------------------------------------===//
// The end
//===----------------------------------------------------------------------===//

struct DriverReturns {
  bool succeeded;
  /// The IR should now be as the model says, and not as it was in the input.
  bool changes;
  /// The set of ops that the `ConversionConfig` asked for, sorted.
  llvm::ArrayRef<Id> reported;
};
struct OutputRead : DriverReturns {
  const PlainIR &output;
};
/// Nothing has been found so far, so the output can be looked at more closely.
struct OutputStands : OutputRead {};
/// The case has `reconcileUnrealizedCasts` run on all casts.
struct ReconcilingBegins {};
struct ReconcilingEnds {
  llvm::ArrayRef<mlir::Operation *> remaining;
};
struct IRDestroyed {};
struct RunFinishes {
  bool hasOutput;
};

} // namespace events

/// A list of a subscriber's own, from which a rollback takes what was added
/// during the undone attempt or fold.
template <typename Item>
class Surviving : OnRun<events::ModelRestored> {
public:
  void add(const Item &item) {
    items.push_back(item);
    addedAt.push_back(run.marks);
  }
  llvm::ArrayRef<Item> all() const { return items; }

private:
  void on(const events::ModelRestored &restored) override {
    for (; !items.empty() && addedAt.back() >= restored.mark; items.pop_back())
      addedAt.pop_back();
  }

  llvm::SmallVector<Item, 32> items;
  llvm::SmallVector<size_t, 32> addedAt;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_EVENTS_H
