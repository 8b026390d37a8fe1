// A case as plain data: payload IR, and the recipe for one conversion of it.
// docs/case-format.md describes each field.

#ifndef ROLLFUZZ_CONVERSION_CASE_CASE_H
#define ROLLFUZZ_CONVERSION_CASE_CASE_H

#include "src/alloc/ReusePolicy.h"
#include "src/support/Names.h"
#include "src/targets/conversion/case/PlainIR.h"

#include <optional>
#include <string>

namespace rollfuzz {

inline constexpr int kFormatVersion = 1;

inline constexpr size_t kMaxCaseBytes = 64 * 1024;
inline constexpr size_t kMaxConverters = 4;
inline constexpr size_t kMaxPatterns = 32;
inline constexpr size_t kMaxActions = 32;
inline constexpr size_t kMaxListItems = 8;
inline constexpr int kMaxNumber = 65535;
inline constexpr int kMaxRepeats = 1000;

/// Where an action looks for an op.
enum class OpSource : uint8_t { Root, New, Inner, Parent, Def, User, Other };
inline constexpr std::array kOpSourceNames{"root", "new",  "inner", "parent",
                                           "def",  "user", "other"};

/// Where an action looks for values.
enum class ValueSource : uint8_t {
  Operand,
  Piece,
  Original,
  New,
  NewValue,
  Argument,
  Scope,
};
inline constexpr std::array kValueSourceNames{
    "operand", "piece", "original", "new", "new-value", "argument", "scope"};

/// The `index`th candidate of a source, counting round.
template <typename Source>
struct Pick {
  Source source{};
  int index = 0;
};
using OpPick = Pick<OpSource>;
using ValuePick = Pick<ValueSource>;

/// One step of a pattern. Its row in the action table says which fields count.
struct Action {
  std::string name;
  OpPick on, at;
  OpKind op = OpKind::A;
  uint8_t state = 0;
  Fold fold = Fold::None;
  Types types;
  llvm::SmallVector<ValuePick, 3> values;
  int index = 0;
  bool cancel = false;
  /// The converter to pass in place of the pattern's; none if past the last.
  std::optional<int> converter;
  /// How many more times it is performed.
  int repeat = 0;
};

/// Whether a pattern is written in PDL, and with which of the driver's helpers.
enum class Pdl : uint8_t { None, Ranges, Singles };
inline constexpr std::array kPdlNames{"none", "ranges", "singles"};

struct PatternRecipe {
  /// Empty for a pattern that matches any op.
  std::optional<OpKind> root;
  /// The `state` that the root must have.
  std::optional<int> when;
  int benefit = 1;
  std::optional<int> converter;
  /// A `RewritePattern` rather than a `ConversionPattern`.
  bool plain = false;
  /// It overrides only the hook that takes one value for each operand.
  bool oneToOne = false;
  /// This counts before `plain`, `oneToOne`, `recursive` and `generates`.
  Pdl pdl = Pdl::None;
  bool recursive = false;
  /// Before its actions, it checks what its converter says about the root.
  bool asks = false;
  /// Tells the driver's cost model that the pattern makes these ops.
  std::optional<OpKind> generates, alsoGenerates;
  /// Before each attempt, another runs this many actions and is undone. With
  /// more than the pattern has, its new ops are legalized first as well.
  std::optional<int> rehearse;
  std::vector<Action> actions;

  bool isPlain() const { return plain && pdl == Pdl::None; }
  /// The cost model walks a map keyed by address, so a cycle would make the
  /// order of patterns differ from process to process.
  llvm::SmallVector<OpKind, 2> declaredOps() const {
    llvm::SmallVector<OpKind, 2> ops;
    for (std::optional<OpKind> op : {generates, alsoGenerates})
      if (root < op && pdl == Pdl::None)
        ops.push_back(*op);
    return ops;
  }
};

enum class Materializer : uint8_t { Builds, Fails, Missing };
inline constexpr std::array kMaterializerNames{"builds", "fails", "missing"};

/// How a converter's rules are registered. The rules are the same in each.
enum class RuleStyle : uint8_t {
  /// On top of a rule that keeps any type.
  Layered,
  /// With nothing beneath, and no rule at all for a type that fails.
  Sparse,
  /// As context-aware conversions, whose answers are not cached.
  ByValue,
};
inline constexpr std::array kRuleStyleNames{"layered", "sparse", "by-value"};

struct ConverterRecipe {
  /// What each type becomes; empty where its conversion fails.
  std::array<std::optional<Types>, kTypeNames.size()> rules;
  Materializer source = Materializer::Builds, target = Materializer::Builds;
  RuleStyle style = RuleStyle::Layered;
  /// A context-aware rule keeps the type of each value with `isOdd`.
  bool keepsOdd = false;
  /// The rule for the tuple has its converter convert the elements, unless
  /// there is a rule for values.
  bool flattens = false;

  /// Starts as the identity.
  ConverterRecipe() {
    for (size_t type = 0; type < rules.size(); ++type)
      rules[type] = Types{static_cast<TypeKind>(type)};
  }
  bool isFlattened(TypeKind type) const {
    return type == TypeKind::Tuple && flattens && !hasRuleForValues();
  }
  std::optional<Types> convert(TypeKind type) const {
    return isFlattened(type) ? convertAll(kTupleElements)
                             : rules[static_cast<size_t>(type)];
  }
  bool keeps(TypeKind type) const { return convert(type) == Types{type}; }
  /// What the rules make of the types, end to end.
  std::optional<Types> convertAll(llvm::ArrayRef<TypeKind> types) const {
    Types all;
    for (TypeKind type : types) {
      std::optional<Types> converted = convert(type);
      if (!converted)
        return std::nullopt;
      all.append(*converted);
    }
    return all;
  }

  std::optional<Types> convert(const PlainValue &value) const {
    return keepsOdd && value.isOdd ? Types{value.type} : convert(value.type);
  }
  bool keeps(const PlainValue &value) const {
    return (keepsOdd && value.isOdd) || keeps(value.type);
  }
  bool hasRuleForValues() const {
    return keepsOdd || style == RuleStyle::ByValue;
  }
};

enum class Legality : uint8_t {
  Unknown,
  Legal,
  Illegal,
  /// Legal in state 0, unknown in the last state, and otherwise illegal.
  ByState,
  /// The same, but illegal with an operand or result that converter 0 changes.
  ByTypes,
};
inline constexpr std::array kLegalityNames{"unknown", "legal", "illegal",
                                           "by-state", "by-types"};

/// When a legal op's contents are left alone.
enum class Recursion : uint8_t { Never, Always, WithoutNote };
inline constexpr std::array kRecursionNames{"never", "always", "without-note"};

struct LegalityRule {
  Legality legality = Legality::Unknown;
  Recursion recursive = Recursion::Never;
  /// On top of a dynamic rule, a second callback makes an op with a note
  /// illegal.
  bool vetoesNote = false;
  /// Another makes it illegal where its parent `isLowered`, as a terminator
  /// becomes when the op around it is converted.
  bool vetoesParent = false;

  bool hasVeto() const { return vetoesNote && legality >= Legality::ByState; }
  bool heedsParent() const {
    return vetoesParent && legality >= Legality::ByState;
  }
};

/// The kinds that patterns make most.
inline bool isLowered(OpKind kind) {
  return kind == OpKind::D || kind == OpKind::E;
}

struct TargetRecipe {
  std::array<LegalityRule, kOpNames.size()> ops;
  /// For `rf` ops with no rule of their own, and then for any other op.
  Legality dialect = Legality::Unknown, others = Legality::Unknown;
  /// Each rule is given in several calls, of which a later one overrules an
  /// earlier. The rules are the same.
  bool layered = false;

  const LegalityRule &of(OpKind kind) const {
    return ops[static_cast<size_t>(kind)];
  }
  /// Only an op with a rule by which it can be legal can be so recursively.
  Recursion recursionOf(OpKind kind) const {
    Legality legality = of(kind).legality;
    return legality == Legality::Unknown || legality == Legality::Illegal
               ? Recursion::Never
               : of(kind).recursive;
  }
};

enum class Mode : uint8_t { Partial, Full, Analysis };
inline constexpr std::array kModeNames{"partial", "full", "analysis"};

enum class Folding : uint8_t { Before, After, Never };
inline constexpr std::array kFoldingNames{"before-patterns", "after-patterns",
                                          "never"};

/// The second run that the fuzzer spends on a case.
enum class Twin : uint8_t { None, Reuse, Skipped, NoRollback, Heap };
inline constexpr std::array kTwinNames{"none", "reuse", "skipped",
                                       "no-rollback", "heap"};

struct Options {
  Mode mode = Mode::Partial;
  Folding folding = Folding::Before;
  bool listener = false;
  /// The top-level op has no parent block.
  bool detached = false;
  /// Turns `buildMaterializations` off.
  bool keepCasts = false;
  /// Turns `attachDebugMaterializationKind` on.
  bool labelCasts = false;
  /// The context has threading on, so that the converters take their locks.
  bool threads = false;
  /// `reconcileUnrealizedCasts` is then run on every cast of the output.
  bool reconcile = false;
  /// Misuse actions run rather than being skipped.
  bool misuse = false;
  /// Turns `allowPatternRollback` off.
  bool noRollback = false;
  /// Neither `unlegalizedOps` nor `legalizableOps` is given.
  bool noSets = false;
  /// It has `kLargeLimits`.
  bool large = false;
  /// A mask over the ops inside the top-level one; see Roots.h.
  int roots = 0;
  /// Patterns may act outside the isolated op around the roots, unless an
  /// analysis clones just that op.
  bool reachesOut = false;
  Twin twin = Twin::None;
  ReuseChoice reuse;
};

struct Case {
  Options options;
  std::vector<ConverterRecipe> converters;
  TargetRecipe target;
  std::vector<PatternRecipe> patterns;
  PlainIR payload;
  /// A line for each rule in the case's text that a later one contradicts.
  std::vector<std::string> overridden;

  const ConverterRecipe *converterOf(const PatternRecipe &pattern) const {
    return pattern.converter && !pattern.isPlain()
               ? &converters[*pattern.converter]
               : nullptr;
  }
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_CASE_H
