#include "src/targets/conversion/generate/Shrink.h"

#include "src/targets/conversion/case/Edits.h"
#include "src/targets/conversion/case/Fields.h"
#include "src/targets/conversion/case/Printer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace rollfuzz;

namespace {
/// Picks out one of the steps that a pass offers, in the order offered.
class Step {
public:
  explicit Step(size_t wanted) : toSkip(wanted) {}
  /// True once: for the step that is to be taken.
  bool operator()() { return toSkip-- == 0 && (taken = true); }
  bool wasTaken() const { return taken; }

private:
  ptrdiff_t toSkip;
  bool taken = false;
};

/// Offers to move each field of Fields.h towards its default.
struct FieldShrinker {
  Step &step;

  void operator()(const char *, bool &flag) {
    if (flag && step())
      flag = false;
  }
  template <typename Number>
  void operator()(const char *name, Number &number, size_t) {
    constexpr int kLongRun = 4;
    if (number > 0 && step())
      number = 0;
    else if (number > 1 && step())
      number %= std::max(2, number / 5);
    else if (number > kLongRun && llvm::StringRef(name) == "repeat" && step())
      number -= number / kLongRun;
  }
  void operator()(const char *, std::optional<int> &number, size_t) {
    if (number && step())
      number.reset();
    else if (number > 0 && step())
      --*number;
  }
  void withDefault(const char *, int &number, int usual, size_t) {
    if (number != usual && step())
      number = usual;
  }
  template <typename Field, size_t Count>
  void operator()(const char *name, Field &field,
                  const std::array<const char *, Count> &) {
    // Without its twin, the fuzzer would no longer see what the case shows.
    if (llvm::StringRef(name) != "twin")
      shrink(field);
  }
  void operator()(const char *, Types &types) { shrinkList(types); }
  void rule(TypeKind type, std::optional<Types> &to) {
    if (to != Types{type} && step())
      to = Types{type};
    else if (to && to->size() > 1)
      shrinkList(*to);
  }

  template <typename List>
  void shrinkList(List &list) {
    for (size_t index = list.size(); index-- > 0;)
      if (step())
        list.erase(list.begin() + index);
  }

private:
  template <typename Field>
  void shrink(Field &field) {
    if (field != Field{} && step())
      field = {};
  }
  template <typename Source>
  void shrink(Pick<Source> &pick) {
    shrink(pick.source);
    (*this)("", pick.index, 0);
  }
  void shrink(decltype(Action::values) &picks) {
    shrinkList(picks);
    for (ValuePick &pick : picks)
      shrink(pick);
  }
};
} // namespace

static void dropPatterns(Case &input, Step &step) {
  FieldShrinker{step}.shrinkList(input.patterns);
}

/// Runs of actions go first, and at last single ones.
static void dropActions(Case &input, Step &step) {
  for (int size : {8, 3, 1}) {
    for (PatternRecipe &pattern : input.patterns) {
      std::vector<Action> &actions = pattern.actions;
      for (int first = 0; first + size <= static_cast<int>(actions.size());
           first += size) {
        if (!step())
          continue;
        actions.erase(actions.begin() + first, actions.begin() + first + size);
        if (pattern.rehearse > first)
          pattern.rehearse = std::max(first, *pattern.rehearse - size);
        return;
      }
    }
  }
}

/// Of a large payload, runs of ops go first, from the halves down.
static void dropManyOps(Case &input, Step &step) {
  constexpr int kShortestRun = 8;
  PlainIR &ir = input.payload;
  int count = ir.ops.size();
  for (int size = count / 2; size >= kShortestRun; size /= 2) {
    for (Id first = count - size; first > 0; first -= size) {
      if (!step())
        continue;
      for (Id op : idsOf({first, size}))
        if (!isTerminator(ir.ops[op].kind))
          ir.unlinkOp(op);
      return;
    }
  }
}

static void dropOps(Case &input, Step &step) {
  PlainIR &ir = input.payload;
  for (Id op = ir.ops.size() - 1; op > 0; --op)
    if (step())
      return ir.unlinkOp(op);
}

/// Removes an op, and has its users read its operands instead.
static void bypassOps(Case &input, Step &step) {
  PlainIR &ir = input.payload;
  for (Id op = ir.ops.size() - 1; op > 0; --op) {
    Span results = ir.ops[op].results;
    for (Id operand : Ids(ir.list(ir.ops[op].operands))) {
      if (results.size == 0 || !step())
        continue;
      for (const PlainOp &user : ir.ops)
        for (Id slot : idsOf(user.operands))
          if (ir.values[ir.lists[slot]].op == op)
            ir.lists[slot] = operand;
      return ir.unlinkOp(op);
    }
  }
}

static void dropBlocks(Case &input, Step &step) {
  PlainIR &ir = input.payload;
  for (Id block = ir.blocks.size() - 1; block > 0; --block) {
    Id region = ir.blocks[block].region, owner = ir.regions[region].op;
    Id entry = ir.regions[region].firstBlock;
    if (step())
      return removeBlock(ir, block);
    if (block != entry && step()) {
      hoistOps(ir, block, {entry, ir.terminatorOf(entry)});
      return removeBlock(ir, block);
    }
    if (owner > 0 && step()) {
      hoistOps(ir, block, ir.placeOf(owner));
      return ir.unlinkOp(owner);
    }
    // The op's region becomes the top-level one.
    if (owner > 0 && block == entry && step()) {
      Ids kept = ir.blocksIn(region);
      for (Id old : ir.blocksIn(ir.ops[0].regions.first))
        ir.unlinkBlock(old);
      for (Id moved : kept)
        ir.moveBlock(moved, ir.ops[0].regions.first, kNone);
      return;
    }
  }
}

static void simplifyOps(Case &input, Step &step) {
  PlainIR &ir = input.payload;
  FieldShrinker shrinker{step};
  for (auto [id, op] : llvm::enumerate(ir.ops)) {
    for (int index = op.operands.size; index-- > 0;)
      if (step())
        return removeOperand(ir, id, index);
    if (op.regions.size > 0 && step())
      --op.regions.size;
    if (op.regions.size > 1 && step())
      op.regions = {op.regions.first + 1, op.regions.size - 1};
    shrinker("", op.traits.state, 0);
    shrinker("", op.traits.note, 0);
    shrinker("", op.traits.calls);
    shrinker("", op.traits.head.marks, 0);
    if (!op.traits.head.outputs.unpacked().empty() && step())
      op.traits.head.outputs = {};
    shrinker("", op.traits.fold, kFoldNames);
  }
  for (Id value = ir.values.size(); value-- > 0;)
    if (step())
      return removeValue(ir, value);
}

static void dropConverters(Case &input, Step &step) {
  for (int index = input.converters.size(); index-- > 0;) {
    if (!step())
      continue;
    input.converters.erase(input.converters.begin() + index);
    auto renumber = [&](std::optional<int> &converter) {
      if (converter == index)
        converter.reset();
      else if (converter > index)
        --*converter;
    };
    for (PatternRecipe &pattern : input.patterns) {
      renumber(pattern.converter);
      for (Action &action : pattern.actions)
        renumber(action.converter);
    }
  }
}

/// Puts a type that the case lacks in the tuple's place, which reads better.
static void renameTuple(Case &input, Step &step) {
  std::string text = printCase(input);
  auto has = [&](TypeKind type) {
    return llvm::StringRef(text).contains(nameIn(kTypeWords, type));
  };
  for (TypeKind spare : {TypeKind::I8, TypeKind::F32, TypeKind::I1}) {
    if (!has(TypeKind::Tuple) || has(spare) || !step())
      continue;
    auto renamed = [&](Types types) {
      std::replace(types.begin(), types.end(), TypeKind::Tuple, spare);
      return types;
    };
    for (PlainValue &value : input.payload.values)
      value.type = renamed({value.type}).front();
    for (PlainOp &op : input.payload.ops)
      for (PackedTypes *types :
           {&op.traits.head.inputs, &op.traits.head.outputs})
        *types = PackedTypes(renamed(types->unpacked()));
    for (PatternRecipe &pattern : input.patterns)
      for (Action &action : pattern.actions)
        action.types = renamed(action.types);
    for (ConverterRecipe &converter : input.converters) {
      converter.rules[static_cast<size_t>(spare)] =
          converter.convert(TypeKind::Tuple);
      converter.flattens = false;
      for (std::optional<Types> &rule : converter.rules)
        if (rule)
          rule = renamed(*rule);
      converter.rules[static_cast<size_t>(TypeKind::Tuple)] =
          Types{TypeKind::Tuple};
    }
    return;
  }
}

static void simplifyFields(Case &input, Step &step) {
  FieldShrinker shrinker{step};
  visitFields(input.options, shrinker);
  visitFields(input.target, shrinker);
  for (LegalityRule &rule : input.target.ops) {
    visitFields(rule, shrinker);
    // Either of these is easier to read than a rule that depends on the op.
    for (Legality fixed : {Legality::Legal, Legality::Illegal})
      if (rule.legality >= Legality::ByState && step())
        rule.legality = fixed;
  }
  for (ConverterRecipe &converter : input.converters)
    visitFields(converter, shrinker);
  for (PatternRecipe &pattern : input.patterns) {
    // A pattern for any op is harder to follow than one with a root.
    std::optional<OpKind> root = pattern.root;
    visitFields(pattern, shrinker);
    pattern.root = root;
    for (size_t kind = 0; kind < kOpNames.size() && !root; ++kind)
      if (step())
        pattern.root = static_cast<OpKind>(kind);
    for (Action &action : pattern.actions)
      visitFields(action, shrinker);
  }
}

Case rollfuzz::shrinkCase(
    Case input, llvm::function_ref<bool(const Case &)> isInteresting) {
  llvm::StringSet<> tried{printCase(input)};
  for (bool progress = true; std::exchange(progress, false);) {
    for (auto pass : {dropPatterns, dropManyOps, dropOps, dropActions,
                      dropBlocks, bypassOps, dropConverters, simplifyOps,
                      simplifyFields, renameTuple}) {
      for (size_t index = 0;;) {
        Case candidate = input;
        Step step(index);
        pass(candidate, step);
        if (!step.wasTaken())
          break;
        candidate.payload.isLarge = candidate.options.large;
        if (tidyPayload(candidate.payload) &&
            tried.insert(printCase(candidate)).second &&
            isInteresting(candidate)) {
          input = std::move(candidate);
          progress = true;
        } else {
          ++index;
        }
      }
    }
  }
  return input;
}
