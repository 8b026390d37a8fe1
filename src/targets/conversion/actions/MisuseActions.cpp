// What the rewriter's documentation forbids. Their plans are not validated, and
// nothing after one is judged.

#include "src/targets/conversion/actions/ActionTable.h"
#include "src/targets/conversion/actions/Effects.h"

using namespace rollfuzz;

/// Fills in the forbidden call, given an erased op and the first block in it.
using Touch = bool (*)(Planner &, Id op, Id block, Call &);

/// `kNone` unless the action picks a nested op that has a region.
static Id pickHolder(Planner &plan, const Action &action) {
  Id op = plan.op(action.on);
  bool fits =
      op != kNone &&
      plan.require(plan.ir.ops[op].block != PlainIR::kOuterBlock,
                   "it picks the top-level op") &&
      plan.require(plan.ir.ops[op].regions.size > 0, "the op has no region");
  return fits ? op : kNone;
}

template <Touch How>
static bool eraseThen(Planner &plan, const Action &action) {
  Id op = pickHolder(plan, action);
  if (op == kNone)
    return false;
  Id block = plan.ir.regions[plan.ir.ops[op].regions.first].firstBlock;
  Call call{CallKind::Erase};
  if (!plan.require(block != kNone, "the region has no block") ||
      !How(plan, op, block, call))
    return false;
  plan.call(CallKind::Erase, op);
  if (!plan.isValid())
    return false;
  plan.add(call);
  if (call.kind == CallKind::StartModification)
    plan.call(CallKind::FinalizeModification, call.op);
  return true;
}

static bool aimAtFirstOp(const Planner &plan, Id block, Call &call) {
  call.op = plan.ir.blocks[block].firstOp;
  return plan.require(call.op != kNone && !plan.ir.ops[call.op].erased,
                      "the block does not start with a live op");
}

static bool modifyInner(Planner &plan, Id, Id block, Call &call) {
  call.kind = CallKind::StartModification;
  return aimAtFirstOp(plan, block, call);
}

static bool eraseInner(Planner &plan, Id, Id block, Call &call) {
  call.kind = CallKind::Erase;
  return aimAtFirstOp(plan, block, call);
}

static bool moveInnerOut(Planner &plan, Id op, Id block, Call &call) {
  call.kind = CallKind::MoveBefore;
  call.place = plan.ir.placeOf(op);
  return aimAtFirstOp(plan, block, call);
}

static bool createInside(Planner &, Id, Id block, Call &call) {
  call.kind = CallKind::Create;
  call.place = {block};
  return true;
}

static bool createBlockInside(Planner &plan, Id, Id block, Call &call) {
  call.kind = CallKind::CreateBlock;
  call.toRegion = plan.ir.blocks[block].region;
  return true;
}

static bool eraseBlockInside(Planner &, Id, Id block, Call &call) {
  call.kind = CallKind::EraseBlock;
  call.block = block;
  return true;
}

static bool convertBlockInside(Planner &plan, Id, Id block, Call &call) {
  call.kind = CallKind::ConvertSignature;
  call.block = block;
  call.signature.emplace().inputs.resize(plan.ir.blocks[block].arguments.size);
  call.signature->appended = {TypeKind::I1};
  return true;
}

static bool inlineBlockOut(Planner &plan, Id op, Id block, Call &call) {
  call.kind = CallKind::InlineBlock;
  call.block = block;
  call.place = plan.ir.placeOf(op);
  call.groups.emplace_back();
  return plan.require(plan.ir.blocks[block].arguments.size == 0,
                      "the block has arguments");
}

static bool moveRegionOut(Planner &plan, Id op, Id block, Call &call) {
  call.kind = CallKind::InlineRegion;
  call.region = plan.ir.blocks[block].region;
  call.toRegion = plan.ir.blocks[plan.ir.ops[op].block].region;
  return true;
}

static bool eraseAgain(Planner &, Id op, Id, Call &call) {
  call = {CallKind::Erase, op};
  return true;
}

template <CallKind Last, bool Twice>
static bool replaceArgument(Planner &plan, const Action &action) {
  Id block = plan.block(action.on, action.index);
  if (block == kNone || !plan.require(plan.ir.blocks[block].arguments.size >= 2,
                                      "the block has fewer than two arguments"))
    return false;
  Call call{CallKind::ReplaceUses};
  call.value = plan.ir.blocks[block].arguments.first;
  call.groups = {Ids{call.value + 1}};
  if (chainLength(plan.ir, call.value) + chainLength(plan.ir, call.value + 1))
    return plan.require(false, "an argument is already replaced");
  if (Twice)
    plan.add(call);
  call.kind = Last;
  plan.add(call);
  // Or the driver might refuse the pattern for leaving its root alone instead.
  plan.call(CallKind::StartModification, plan.attempt.root);
  plan.call(CallKind::FinalizeModification, plan.attempt.root);
  return true;
}

static bool leaveOpen(Planner &plan, const Action &action) {
  Id op = plan.op(action.on);
  if (op != kNone)
    plan.call(CallKind::StartModification, op);
  return op != kNone;
}

/// Replaces an op with one like it, of which the rewriter knows no contents.
static bool takeBody(Planner &plan, const Action &action) {
  PlainIR &ir = plan.ir;
  Id op = pickHolder(plan, action);
  if (op == kNone)
    return false;
  Id made = plan.create(ir.specOf(op), ir.placeOf(op));
  Call call{CallKind::TakeBody};
  call.region = ir.ops[op].regions.first;
  call.toRegion = ir.ops[made].regions.first;
  plan.add(call);
  llvm::SmallVector<Ids> groups;
  for (Id result : idsOf(ir.ops[made].results))
    groups.push_back({result});
  plan.replace(op, groups);
  return plan.isValid();
}

static constexpr ActionRow misuse(llvm::StringLiteral name,
                                  decltype(ActionRow::plan) plan,
                                  int firstMlir = kOldestMlir) {
  return {name, plan, kOn | kConversionOnly, 1, Usage::Misuse, firstMlir};
}

static constexpr ActionRow kMisuseRows[] = {
    misuse("modify-op-in-erased", eraseThen<modifyInner>),
    misuse("erase-op-in-erased", eraseThen<eraseInner>),
    misuse("move-op-out-of-erased", eraseThen<moveInnerOut>),
    misuse("create-op-in-erased", eraseThen<createInside>),
    misuse("create-block-in-erased", eraseThen<createBlockInside>),
    misuse("erase-block-in-erased", eraseThen<eraseBlockInside>),
    misuse("convert-block-in-erased", eraseThen<convertBlockInside>),
    misuse("inline-block-out-of-erased", eraseThen<inlineBlockOut>),
    misuse("move-region-out-of-erased", eraseThen<moveRegionOut>),
    misuse("replace-op-twice", eraseThen<eraseAgain>),
    misuse("replace-value-twice", replaceArgument<CallKind::ReplaceUses, true>),
    misuse("replace-some-uses", replaceArgument<CallKind::ReplaceUsesIf, false>,
           kModernMlir),
    misuse("leave-modification-open", leaveOpen),
    misuse("take-body", takeBody),
};

llvm::ArrayRef<ActionRow> rollfuzz::misuseActions() { return kMisuseRows; }
