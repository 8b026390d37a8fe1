#include "src/targets/conversion/oracle/DataFlow.h"

#include "src/targets/conversion/case/Case.h"
#include "src/targets/conversion/case/Printer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace rollfuzz;

void Sources::add(Id id) {
  auto *place = llvm::lower_bound(ids, id);
  if (place == ids.end() || *place != id)
    ids.insert(place, id);
}

bool Sources::agreesWith(const Sources &other) const {
  auto within = [](const Sources &part, const Sources &whole) {
    bool hasSource = !whole.ids.empty() || (whole.cyclic && part.cyclic);
    return part.partial && hasSource &&
           std::includes(part.ids.begin(), part.ids.end(), whole.ids.begin(),
                         whole.ids.end());
  };
  // A piece lists everything that it may come from.
  return ids == other.ids || within(*this, other) || within(other, *this);
}

std::string Sources::describe(const PlainIR &ir) const {
  llvm::SmallVector<std::string> names;
  for (Id id : ids)
    names.push_back(id == kNothing ? "nothing" : valueName(ir, id));
  if (cyclic)
    names.push_back("a cycle of casts");
  return llvm::join(names, ", ");
}

static void addSourcesOnPath(const PlainIR &ir, Id value, Sources &sources,
                             Ids &visitedCasts, Ids &path) {
  if (value == kNone)
    return sources.add(kNone);
  const PlainValue &info = ir.values[value];
  if (info.fate == Fate::Dropped)
    return sources.add(Sources::kNothing);
  if (info.original != kNone)
    return sources.add(info.original);
  Span inputs = info.targets;
  sources.partial |= info.fate == Fate::Piece;
  if (info.fate == Fate::Live) {
    const PlainOp *op = info.op == kNone ? nullptr : &ir.ops[info.op];
    if (!op || (op->kind != OpKind::Cast && op->kind != OpKind::Bridge))
      return sources.add(value);
    if (op->operands.size == 0)
      return sources.add(Sources::kNothing);
    sources.partial |= op->results.size > 1;
    // A graph region may hold a cycle of the case's own casts.
    if (const Id *again = llvm::find(path, info.op); again != path.end()) {
      sources.cyclic = true;
      sources.cyclicInDriversCasts |=
          std::all_of(again, std::as_const(path).end(), [&](Id cast) {
            return cast != kNone && ir.ops[cast].synthetic;
          });
    }
    if (llvm::is_contained(visitedCasts, info.op))
      return;
    visitedCasts.push_back(info.op);
    inputs = op->operands;
  }
  path.push_back(info.fate == Fate::Live ? info.op : kNone);
  for (Id input : ir.list(inputs))
    addSourcesOnPath(ir, input, sources, visitedCasts, path);
  path.pop_back();
}

void rollfuzz::addSources(const PlainIR &ir, Id value, Sources &sources) {
  Ids visitedCasts, path;
  addSourcesOnPath(ir, value, sources, visitedCasts, path);
}

namespace {
/// Pairs up the two IRs' ops and blocks, and then compares their uses.
class Comparison {
public:
  Comparison(const PlainIR &expected, const PlainIR &actual)
      : expected(expected), actual(actual),
        valueTwins(actual.values.size(), kNone),
        blockTwins(actual.blocks.size(), kNone) {}

  std::optional<Difference> run() {
    if (pairBlocks(PlainIR::kOuterBlock, PlainIR::kOuterBlock))
      for (auto [want, got] : opPairs)
        if (!compareUses(want, got))
          break;
    return difference;
  }

private:
  bool differ(const char *what,
              llvm::function_ref<std::string(const PlainIR &, Id)> describe,
              Id want, Id got) {
    difference = {what, describe(expected, want), describe(actual, got)};
    return false;
  }

  static Ids ownOps(const PlainIR &ir, Id block) {
    Ids ops = ir.opsIn(block);
    llvm::erase_if(
        ops, [&](Id op) { return ir.ops[op].erased || ir.ops[op].synthetic; });
    return ops;
  }

  bool pairValues(Span want, Span got) {
    for (int i = 0; i < std::min(want.size, got.size); ++i) {
      valueTwins[got.first + i] = want.first + i;
      const PlainValue &left = expected.values[want.first + i],
                       &right = actual.values[got.first + i];
      if (left.type != right.type || left.location != right.location)
        return false;
    }
    return want.size == got.size;
  }

  static std::string describeBlock(const PlainIR &ir, Id block) {
    std::string text =
        blockName(ir, block) + "(" +
        typeNames(ir.typesOf(idsOf(ir.blocks[block].arguments))) + ") holds";
    for (Id op : ownOps(ir, block))
      text += " " + opName(ir, op);
    for (Id argument : idsOf(ir.blocks[block].arguments))
      text += "; " + valueName(ir, argument) + " is at " +
              locationName(ir.values[argument].location);
    return text;
  }

  static std::string describeOp(const PlainIR &ir, Id id) {
    const PlainOp &op = ir.ops[id];
    std::string text = opName(ir, id) + " has " +
                       llvm::itostr(op.operands.size) + " operands, results (" +
                       typeNames(ir.typesOf(idsOf(op.results))) + "), state " +
                       llvm::itostr(op.traits.state) + ", fold " +
                       nameIn(kFoldNames, op.traits.fold) + ", note " +
                       llvm::itostr(op.traits.note) + ", location op" +
                       llvm::itostr(op.traits.location);
    if (op.traits.calls)
      text += ", a callee";
    if (op.kind == OpKind::Func)
      text += ", " + describeHead(op.traits.head);
    for (Id successor : ir.list(op.successors))
      text += ", successor " + blockName(ir, successor);
    for (Id region : idsOf(op.regions))
      text += ", a region of " + llvm::utostr(ir.blocksIn(region).size()) +
              " blocks";
    return text;
  }

  bool pairBlocks(Id want, Id got) {
    blockTwins[got] = want;
    Ids wantOps = ownOps(expected, want), gotOps = ownOps(actual, got);
    if (!pairValues(expected.blocks[want].arguments,
                    actual.blocks[got].arguments) ||
        !llvm::equal(wantOps, gotOps, [&](Id wantOp, Id gotOp) {
          return expected.ops[wantOp].name == actual.ops[gotOp].name;
        }))
      return differ("block", describeBlock, want, got);
    return llvm::equal(wantOps, gotOps,
                       [&](Id left, Id right) { return pairOps(left, right); });
  }

  static auto shapeOf(const PlainOp &op) {
    return std::tie(op.kind, op.traits, op.operands.size, op.successors.size,
                    op.regions.size);
  }

  bool pairOps(Id want, Id got) {
    const PlainOp &wantOp = expected.ops[want], &gotOp = actual.ops[got];
    if (shapeOf(wantOp) != shapeOf(gotOp) ||
        !pairValues(wantOp.results, gotOp.results))
      return differ("op", describeOp, want, got);
    opPairs.emplace_back(want, got);
    for (int i = 0; i < wantOp.regions.size; ++i) {
      Ids wantBlocks = expected.blocksIn(wantOp.regions.first + i);
      Ids gotBlocks = actual.blocksIn(gotOp.regions.first + i);
      if (wantBlocks.size() != gotBlocks.size())
        return differ("op", describeOp, want, got);
      for (auto [wantBlock, gotBlock] : llvm::zip(wantBlocks, gotBlocks))
        if (!pairBlocks(wantBlock, gotBlock))
          return false;
    }
    return true;
  }

  bool compareOperand(Id want, Id got, size_t index) {
    Id wantValue = expected.list(expected.ops[want].operands)[index];
    Id gotValue = actual.list(actual.ops[got].operands)[index];
    Sources wanted, found, translated;
    addSources(expected, wantValue, wanted);
    addSources(actual, gotValue, found);
    translated.partial = found.partial;
    translated.cyclic = found.cyclic;
    for (Id id : found.ids)
      translated.add(id < 0 ? id : valueTwins[id]);
    bool isNull = llvm::is_contained(found.ids, kNone);
    // Folding a round trip can take the case's casts out of the case's cycle.
    bool isNewCycle = found.cyclicInDriversCasts && !wanted.cyclic;
    bool agrees = !isNull && !isNewCycle && wanted.agreesWith(translated);
    if (agrees &&
        expected.values[wantValue].type == actual.values[gotValue].type)
      return true;
    auto describe = [&](const PlainIR &ir, Id op, Id value,
                        const Sources &sources) {
      std::string type =
          value == kNone ? "" : " as " + typeNames(ir.values[value].type);
      return "operand " + llvm::utostr(index) + " of " + opName(ir, op) +
             " reads " + sources.describe(ir) + type;
    };
    difference = {isNull       ? "null-operand"
                  : isNewCycle ? "cast-cycle"
                  : agrees     ? "operand-type"
                               : "operand",
                  describe(expected, want, wantValue, wanted),
                  describe(actual, got, gotValue, found)};
    return false;
  }

  bool compareUses(Id want, Id got) {
    for (int index = 0; index < expected.ops[want].operands.size; ++index)
      if (!compareOperand(want, got, index))
        return false;
    return llvm::equal(expected.list(expected.ops[want].successors),
                       actual.list(actual.ops[got].successors),
                       [&](Id wantBlock, Id gotBlock) {
                         return gotBlock != kNone &&
                                blockTwins[gotBlock] == wantBlock;
                       }) ||
           differ("successor", describeOp, want, got);
  }

  const PlainIR &expected, &actual;
  std::vector<Id> valueTwins, blockTwins;
  llvm::SmallVector<std::pair<Id, Id>, 64> opPairs;
  std::optional<Difference> difference;
};
} // namespace

std::optional<Difference> rollfuzz::findDifference(const PlainIR &expected,
                                                   const PlainIR &actual) {
  return Comparison(expected, actual).run();
}
