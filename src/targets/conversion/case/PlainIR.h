// IR as plain data: cheap to copy, and free of pointers. It holds a case's
// payload, the reference model's state during a run, and a run's output.

#ifndef ROLLFUZZ_CONVERSION_CASE_PLAINIR_H
#define ROLLFUZZ_CONVERSION_CASE_PLAINIR_H

#include "src/targets/conversion/case/Limits.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"

#include <array>
#include <cstdint>
#include <vector>

namespace rollfuzz {

/// An index into one of a `PlainIR`'s tables.
using Id = int32_t;
inline constexpr Id kNone = -1;
using Ids = llvm::SmallVector<Id, 8>;

enum class OpKind : uint8_t {
  // Any operands, results and SSA regions. They differ only in name.
  A,
  B,
  C,
  D,
  E,
  /// Its regions are graph regions.
  Graph,
  /// Terminators, with and without successors.
  Br,
  Ret,
  Const,
  Cast,
  /// The op that is converted: isolated from above, with one region.
  Top,
  /// A function: isolated from above, with one region and a `FunctionHead`.
  Func,
  /// What a materialization callback builds.
  Bridge,
  /// Only in the model: marks where the driver may have put casts of a block
  /// argument.
  Anchor,
};
inline constexpr std::array kOpNames{
    "rf.a",     "rf.b",
    "rf.c",     "rf.d",
    "rf.e",     "rf.graph",
    "rf.br",    "rf.ret",
    "rf.const", "builtin.unrealized_conversion_cast",
    "rf.top",   "rf.func",
    "rf.bridge"};

inline bool isTerminator(OpKind kind) {
  return kind == OpKind::Br || kind == OpKind::Ret;
}

inline bool isIsolated(OpKind kind) {
  return kind == OpKind::Top || kind == OpKind::Func;
}

enum class TypeKind : uint8_t { I1, I8, I32, I64, F32, Index, Tuple };
/// As the IR spells them, and as single words.
inline constexpr std::array kTypeNames{
    "i1", "i8", "i32", "i64", "f32", "index", "tuple<i32, i64>"},
    kTypeWords{"i1", "i8", "i32", "i64", "f32", "index", "tuple"};
inline constexpr std::array kTupleElements{TypeKind::I32, TypeKind::I64};
using Types = llvm::SmallVector<TypeKind, 8>;

/// A short list of types in one word, which keeps the model cheap to copy.
class PackedTypes {
public:
  static constexpr size_t kCapacity = 10;

  PackedTypes() = default;
  /// There may be no more than `kCapacity`.
  explicit PackedTypes(llvm::ArrayRef<TypeKind> types);
  Types unpacked() const;
  bool operator==(PackedTypes other) const { return bits == other.bits; }

private:
  uint32_t bits = 0;
};

/// The symbol of every `rf.func`.
inline constexpr const char *kFunctionName = "f";

struct FunctionHead {
  PackedTypes inputs, outputs;
  /// A bit for each argument that has the attribute `rf.mark`.
  uint16_t marks = 0;

  bool isMarked(size_t argument) const { return marks >> argument & 1; }
  bool operator==(const FunctionHead &other) const {
    return inputs == other.inputs && outputs == other.outputs &&
           marks == other.marks;
  }
};

/// What an op's folder does.
enum class Fold : uint8_t {
  None,
  /// Clears `state` and `fold`.
  InPlace,
  /// Returns, for each result, an operand of its type.
  Operands,
  /// Returns constants whose `state` is 0 or 1, or that cannot be built.
  Constant0,
  Constant1,
  Unbuildable,
};
inline constexpr std::array kFoldNames{
    "none", "in-place", "operands", "constant-0", "constant-1", "unbuildable"};

inline constexpr int kStateCount = 4;

/// What a pattern can change in place, besides operands and successors.
struct Traits {
  /// Properties. Dynamic legality and a pattern's `when` read `state`.
  uint8_t state = 0;
  Fold fold = Fold::None;
  /// A discardable attribute, absent when 0.
  uint8_t note = 0;
  /// The N of `loc("opN")`; `kNone` gives a new op its own number.
  int32_t location = kNone;
  /// Only of an `rf.func`.
  FunctionHead head;
  /// It has the inherent attribute `callee`, which names any `rf.func`.
  bool calls = false;

  bool operator==(const Traits &other) const {
    return state == other.state && fold == other.fold && note == other.note &&
           location == other.location && head == other.head &&
           calls == other.calls;
  }
  /// With the properties that are no attributes cleared.
  Traits attributesOnly() const {
    return {0, Fold::None, note, location, head, calls};
  }
};

/// A run of consecutive ids, or of consecutive entries in `PlainIR::lists`.
struct Span {
  Id first = 0;
  int32_t size = 0;
};

struct PlainOp {
  OpKind kind;
  Traits traits;
  /// The N of `%vN`.
  Id name;
  Id block = kNone, previous = kNone, next = kNone;
  Span results, regions;
  Span operands, successors;
  /// In an output: a cast or bridge that the driver put there.
  bool synthetic = false;

  // The rest is used by the model alone.

  /// Replaced or erased. It keeps its place, as it does in the driver.
  bool erased = false;
  /// The driver may hold casts right after it, so it cannot be moved.
  bool pinned = false;
  bool created = false, moved = false, modified = false;
  /// It has been inside a recursively legal op, or in an unreachable block.
  bool sheltered = false;
  /// The driver has seen a recursively legal op around it.
  bool exempt = false;
  /// It uses a value whose later uses it replaces, so no action may pick it.
  bool wraps = false;
  /// The block that the first move by a rewriter took it from.
  Id movedFrom = kNone;
};

struct PlainBlock {
  /// The N of `^bN`.
  Id name;
  Id region = kNone, previous = kNone, next = kNone;
  Id firstOp = kNone, lastOp = kNone;
  Span arguments;
  /// The anchor that stands for the driver's casts of the arguments, once there
  /// may be some. It goes where the block's ops go.
  Id casts = kNone;
  bool created = false, moved = false;
  /// Made by a signature conversion, which retargets its predecessors.
  bool converted = false;
};

struct PlainRegion {
  Id op = kNone;
  Id firstBlock = kNone, lastBlock = kNone;
};

enum class Fate : uint8_t {
  Live,
  /// Stands for `PlainValue::targets`: by `replaceOp`, or by a replacement of
  /// its uses.
  OpReplaced,
  UsesReplaced,
  /// Its op was erased, and nothing replaces it.
  Dropped,
  /// What the driver handed a pattern for its one target: that value, a
  /// replacement or a cast. A piece is one of several such values.
  View,
  Piece,
};

struct PlainValue {
  TypeKind type;
  Fate fate = Fate::Live;
  /// It is the second, fourth or a later such result or argument.
  bool isOdd = false;
  /// The defining op, or the block whose argument it is.
  Id op = kNone, block = kNone;
  Span targets;
  /// Of an argument, the N of `loc("opN")`; `kNone` if it is unknown.
  int32_t location = kNone;
  /// If set, this is a use of that argument which its replacement leaves alone.
  Id original = kNone;
};

/// A position: before an op, or at the end of the block.
struct Place {
  Id block = kNone;
  Id before = kNone;
};

/// Everything that makes a new op.
struct OpSpec {
  OpKind kind = OpKind::A;
  Traits traits;
  Ids operands;
  Types results;
  Ids successors;
  int regionCount = 0;
};

Ids idsOf(Span span);

struct PlainIR {
  /// Holds the top-level op, as a module's body would.
  static constexpr Id kOuterBlock = 0;

  std::vector<PlainOp> ops;
  std::vector<PlainBlock> blocks;
  std::vector<PlainRegion> regions;
  std::vector<PlainValue> values;
  /// Append-only storage for operand, successor and target lists.
  std::vector<Id> lists;
  /// These follow the case's options `large` and `no_rollback`.
  bool isLarge = false, isImmediate = false;

  const Limits &limits() const { return isLarge ? kLargeLimits : kUsualLimits; }

  /// An IR with the outer block alone.
  static PlainIR empty();
  /// Makes room for so many entries in each table.
  void reserve(size_t count);

  /// The result is invalidated by `addList`.
  llvm::ArrayRef<Id> list(Span span) const {
    return llvm::ArrayRef(lists).slice(span.first, span.size);
  }
  Span addList(llvm::ArrayRef<Id> ids);

  Id addOp(const OpSpec &spec, Place place);
  /// Adds a block before `before`, or last; with no region it stays unlinked.
  Id addBlock(llvm::ArrayRef<TypeKind> arguments, Id region, Id before = kNone);
  void unlinkOp(Id op);
  void moveOp(Id op, Place place);
  void unlinkBlock(Id block);
  void moveBlock(Id block, Id region, Id before);

  /// Copies an op, or all blocks of a region, from `from`, which may be this
  /// IR. Uses of values and blocks from outside the copy keep their ids.
  Id copyOp(const PlainIR &from, Id op, Place place);
  void copyRegion(const PlainIR &from, Id source, Id region, Id before);
  /// The same IR without unlinked parts, numbered in reading order.
  PlainIR compacted() const;

  Place placeOf(Id op) const { return {ops[op].block, op}; }
  Id parentOf(Id op) const;
  /// Whether `inner` is `outer` or nested in it.
  bool contains(Id outer, Id inner) const;
  /// Whether the op is linked in and outside every erased op, itself aside.
  bool isInLiveIR(Id op) const;
  bool isLive(Id op) const { return !ops[op].erased && isInLiveIR(op); }
  bool isGraphRegion(Id region) const;
  Id terminatorOf(Id block) const;
  OpSpec specOf(Id op) const;
  Types typesOf(llvm::ArrayRef<Id> valueIds) const;
  /// A result's is that of its op. A view's is not known.
  int32_t locationOf(Id value) const;
  Ids opsIn(Id block) const;
  Ids blocksIn(Id region) const;

  /// Visits, in reading order, the ops that are not erased or inside erased IR.
  void walkBlock(Id block, llvm::function_ref<void(Id)> visit) const;
  void walkNested(Id op, llvm::function_ref<void(Id)> visit) const;
  llvm::SmallVector<Id, 64> liveOps() const;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_PLAINIR_H
