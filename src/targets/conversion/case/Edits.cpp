#include "src/targets/conversion/case/Edits.h"

#include "src/targets/conversion/case/Case.h"
#include "src/targets/conversion/case/Scopes.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

static void eraseFromList(PlainIR &ir, Span &span,
                          llvm::function_ref<bool(Id)> erases) {
  auto first = ir.lists.begin() + span.first;
  span.size = std::remove_if(first, first + span.size, erases) - first;
}

void rollfuzz::removeValue(PlainIR &ir, Id value) {
  const PlainValue &info = ir.values[value];
  Span &siblings = info.op == kNone ? ir.blocks[info.block].arguments
                                    : ir.ops[info.op].results;
  Id last = siblings.first + --siblings.size;
  for (Id later = value; later < last; ++later)
    ir.values[later].type = ir.values[later + 1].type;
  for (PlainOp &op : ir.ops) {
    eraseFromList(ir, op.operands,
                  [&](Id operand) { return operand == value; });
    for (Id slot : idsOf(op.operands))
      ir.lists[slot] -= ir.lists[slot] > value && ir.lists[slot] <= last;
  }
}

void rollfuzz::removeOperand(PlainIR &ir, Id op, size_t index) {
  size_t position = 0;
  eraseFromList(ir, ir.ops[op].operands,
                [&](Id) { return position++ == index; });
}

void rollfuzz::removeBlock(PlainIR &ir, Id block) {
  ir.unlinkBlock(block);
  for (PlainOp &op : ir.ops) {
    eraseFromList(ir, op.successors, [&](Id to) { return to == block; });
    if (op.kind == OpKind::Br && op.successors.size == 0)
      op.kind = OpKind::Ret;
  }
}

void rollfuzz::hoistOps(PlainIR &ir, Id block, Place place) {
  for (Id op : ir.opsIn(block))
    if (!isTerminator(ir.ops[op].kind))
      ir.moveOp(op, place);
}

/// Gives a function the inputs that its body has, if they are few enough.
static void fitHead(PlainIR &ir, PlainOp &function) {
  FunctionHead &head = function.traits.head;
  Id entry = ir.regions[function.regions.first].firstBlock;
  if (entry != kNone)
    head.inputs = PackedTypes(
        llvm::ArrayRef<TypeKind>(ir.typesOf(idsOf(ir.blocks[entry].arguments)))
            .take_front(PackedTypes::kCapacity));
  head.marks &= (1 << head.inputs.unpacked().size()) - 1;
}

bool rollfuzz::tidyPayload(PlainIR &ir) {
  Scopes scopes(ir);
  llvm::SmallVector<Id, 64> ops = ir.liveOps();
  if (ir.opsIn(PlainIR::kOuterBlock).size() != 1 ||
      ops.size() > ir.limits().payloadOps)
    return false;
  for (Id op : ops) {
    if (!scopes.isLive(ir.ops[op].block))
      return false;
    if (ir.ops[op].kind == OpKind::Func && ir.ops[op].regions.size == 1)
      fitHead(ir, ir.ops[op]);
    eraseFromList(ir, ir.ops[op].operands, [&](Id operand) {
      return !scopes.isAvailable(operand, ir.placeOf(op));
    });
  }
  if (scopes.findViolation())
    return false;
  for (size_t block = 0; block < ir.blocks.size(); ++block)
    if (scopes.isLive(block) && !scopes.isReachable(block))
      return false;
  ir = ir.compacted();
  for (PlainOp &op : ir.ops)
    op.traits.location = op.name;
  return true;
}
