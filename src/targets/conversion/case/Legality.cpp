#include "src/targets/conversion/case/Legality.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

Legality rollfuzz::ruleFor(const TargetRecipe &target, OpKind kind) {
  Legality rule = target.of(kind).legality;
  if (rule == Legality::Unknown && kind != OpKind::Cast)
    rule = target.dialect;
  return rule == Legality::Unknown ? target.others : rule;
}

std::optional<bool> rollfuzz::judgeState(Legality rule, uint8_t state) {
  if (rule == Legality::Legal || rule == Legality::Illegal)
    return rule == Legality::Legal;
  if (rule == Legality::Unknown || state == kStateCount - 1)
    return std::nullopt;
  return state == 0;
}

static bool isReplaced(const PlainIR &ir, Id id) {
  const PlainValue &value = ir.values[id];
  if (value.fate == Fate::View || value.fate == Fate::Piece)
    return isReplaced(ir, ir.list(value.targets).front());
  return value.fate != Fate::Live;
}

static Standing judgeTypes(const ConverterRecipe &converter, const PlainIR &ir,
                           const PlainOp &op) {
  auto keepsType = [&](TypeKind type) { return converter.keeps(type); };
  if (op.kind == OpKind::Func)
    return llvm::all_of(op.traits.head.inputs.unpacked(), keepsType) &&
                   llvm::all_of(op.traits.head.outputs.unpacked(), keepsType)
               ? Standing::Legal
               : Standing::Illegal;
  Standing standing = Standing::Legal;
  for (Id id :
       llvm::concat<const Id>(ir.list(op.operands), idsOf(op.results))) {
    const PlainValue &value = ir.values[id];
    if (converter.keeps(value.type))
      continue;
    if (converter.keepsOdd && ir.isImmediate && isReplaced(ir, id))
      standing = Standing::Undecided;
    else if (!converter.keepsOdd || !value.isOdd)
      return Standing::Illegal;
  }
  return standing;
}

bool rollfuzz::isVetoedByParent(const Case &input, const PlainIR &ir, Id op) {
  if (!input.target.of(ir.ops[op].kind).heedsParent())
    return false;
  Id parent = ir.parentOf(op);
  return parent != kNone && isLowered(ir.ops[parent].kind);
}

Standing rollfuzz::standingOf(const Case &input, const PlainIR &ir, Id id) {
  const PlainOp &op = ir.ops[id];
  if ((input.target.of(op.kind).hasVeto() && op.traits.note != 0) ||
      isVetoedByParent(input, ir, id))
    return Standing::Illegal;
  Legality rule = ruleFor(input.target, op.kind);
  std::optional<bool> byState = judgeState(rule, op.traits.state);
  if (byState == false)
    return Standing::Illegal;
  if (rule == Legality::ByTypes && !input.converters.empty())
    if (Standing byTypes = judgeTypes(input.converters.front(), ir, op);
        byTypes != Standing::Legal)
      return byTypes;
  return byState ? Standing::Legal : Standing::Unknown;
}

bool rollfuzz::coversContents(const Case &input, const PlainOp &op) {
  Recursion recursion = input.target.recursionOf(op.kind);
  return recursion == Recursion::Always ||
         (recursion == Recursion::WithoutNote && op.traits.note == 0);
}

void rollfuzz::markSheltered(const Case &input, PlainIR &ir) {
  if (llvm::all_of(input.target.ops, [](const LegalityRule &rule) {
        return rule.recursive == Recursion::Never;
      }))
    return;
  for (Id op : ir.liveOps()) {
    if (!coversContents(input, ir.ops[op]))
      continue;
    Standing standing = standingOf(input, ir, op);
    if (standing == Standing::Legal || standing == Standing::Undecided)
      ir.walkNested(op, [&](Id nested) { ir.ops[nested].sheltered = true; });
  }
}
