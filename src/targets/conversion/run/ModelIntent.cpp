#include "src/targets/conversion/actions/Effects.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/run/RunState.h"

#include "llvm/ADT/SetVector.h"

using namespace rollfuzz;

static Idiom idiomOf(CallKind kind) {
  switch (kind) {
  case CallKind::Reinsert:
    return Idiom::Reinsert;
  case CallKind::Clone:
  case CallKind::CloneRegion:
  case CallKind::CreateWithClonedRegions:
    return Idiom::Clone;
  case CallKind::CreateWithMovedRegions:
    return Idiom::MoveRegionsIntoState;
  case CallKind::InlineBlock:
  case CallKind::ReplaceUses:
    return Idiom::ReplaceArgument;
  case CallKind::EraseBlock:
    return Idiom::EraseBlock;
  case CallKind::Remap:
    return Idiom::Remap;
  default:
    return kind >= CallKind::LegalizeOp ? Idiom::Legalize : Idiom::Other;
  }
}

std::optional<CallInProgress> ModelIntent::currentCall() const {
  const Call *call = run.call;
  if (!call)
    return std::nullopt;
  return CallInProgress{
      idiomOf(call->kind), call->converts, run.callHasConverter,
      call->op != kNone && run.model.ir.ops[call->op].sheltered};
}

Idiom ModelIntent::idiomBehind(const Step &step) const {
  return step.origin == kDriverOrigin
             ? Idiom::Other
             : idiomOf(static_cast<CallKind>(step.origin));
}

bool ModelIntent::knows(Address object) const {
  return run.bound.idOf(object) != kNone;
}

bool ModelIntent::isLive(Address op) const {
  return run.model.ir.isLive(run.bound.idOf(op));
}

bool ModelIntent::wasErased(Address op) const {
  return knows(op) && run.model.ir.ops[run.bound.idOf(op)].erased;
}

bool ModelIntent::isLooseRoot(Address op) const {
  return run.input.options.detached &&
         run.model.ir.ops[run.bound.idOf(op)].kind == OpKind::Top;
}

bool ModelIntent::wasDropped(Address value) const {
  Id id = run.bound.idOf(value);
  return id != kNone && run.model.ir.values[id].fate == Fate::Dropped;
}

static bool isView(const PlainIR &ir, Id value) {
  return ir.values[value].fate == Fate::View ||
         ir.values[value].fate == Fate::Piece;
}

bool ModelIntent::isReplacedByCast(Address value) const {
  const PlainIR &ir = run.model.ir;
  Id id = run.bound.idOf(value);
  return id != kNone && ir.values[id].targets.size > 0 &&
         isView(ir, ir.list(ir.values[id].targets).front());
}

static bool leadsThroughView(const PlainIR &ir, Id value) {
  return llvm::any_of(ir.list(ir.values[value].targets), [&](Id target) {
    return isView(ir, target) || leadsThroughView(ir, target);
  });
}

bool ModelIntent::leadsThroughCast(Address value) const {
  return leadsThroughView(run.model.ir, run.bound.idOf(value));
}

bool ModelIntent::hasCastsOfItsOwn() const {
  return llvm::any_of(run.model.ir.ops, [](const PlainOp &op) {
    return op.kind == OpKind::Cast;
  });
}

bool ModelIntent::erasesUnreachableBlock() const {
  const PlainIR &ir = run.model.ir;
  for (auto [id, region] : llvm::enumerate(ir.regions)) {
    if (region.op == kNone || region.firstBlock == kNone ||
        ir.isLive(region.op))
      continue;
    llvm::SmallSetVector<Id, 8> reached;
    reached.insert(region.firstBlock);
    for (size_t next = 0; next < reached.size(); ++next)
      if (Id last = ir.terminatorOf(reached[next]); last != kNone)
        for (Id successor : ir.list(ir.ops[last].successors))
          reached.insert(successor);
    if (reached.size() < ir.blocksIn(id).size())
      return true;
  }
  return false;
}

std::string ModelIntent::findRetypedArgument() const {
  const PlainIR &ir = run.model.ir;
  for (auto [id, value] : llvm::enumerate(ir.values)) {
    if (value.block == kNone || value.fate != Fate::UsesReplaced)
      continue;
    const PlainValue &target = ir.values[ir.list(value.targets).front()];
    Ids leaves;
    appendLeaves(ir, id, leaves);
    if ((target.block == kNone || !ir.blocks[target.block].converted) &&
        (ir.values[leaves.front()].type != value.type ||
         (target.fate == Fate::View && target.type != value.type)))
      return valueName(ir, id);
  }
  return "";
}

std::string ModelIntent::findReplacedByErased() const {
  const PlainIR &ir = run.model.ir;
  for (auto [id, value] : llvm::enumerate(ir.values)) {
    Ids leaves;
    if (value.fate == Fate::OpReplaced || value.fate == Fate::UsesReplaced)
      appendLeaves(ir, id, leaves);
    for (Id leaf : leaves)
      if (ir.values[leaf].fate == Fate::Dropped &&
          ir.ops[ir.values[leaf].op].kind != OpKind::Anchor)
        return valueName(ir, id);
  }
  return "";
}
