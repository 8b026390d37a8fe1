// In-place changes. docs/case-format.md says what each one does.

#include "src/targets/conversion/actions/ActionTable.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

/// Branches are few, so an op that is none stands for one of them.
static Id branchFor(const Planner &plan, Id op, int index) {
  const PlainIR &ir = plan.ir;
  Ids branches;
  for (Id live : ir.liveOps())
    if (ir.ops[live].kind == OpKind::Br)
      branches.push_back(live);
  plan.require(!branches.empty(), "the IR has no branch");
  return llvm::is_contained(branches, op) ? op : roundPick(branches, index);
}

/// Fills in the call that changes its op; false if it cannot.
using Change = bool (*)(Planner &, const Action &, Call &);

static bool changeState(Planner &, const Action &action, Call &call) {
  call.spec.traits.state = action.state;
  call.spec.traits.fold = action.fold;
  return true;
}

static bool changeNote(Planner &plan, const Action &action, Call &call) {
  call.spec.traits.note = action.index % 4;
  return changeState(plan, action, call);
}

static bool changeCallee(Planner &plan, const Action &action, Call &call) {
  call.spec.traits.calls = !call.spec.traits.calls;
  return changeState(plan, action, call);
}

static bool changeLocation(Planner &plan, const Action &action, Call &call) {
  call.spec.traits.location = action.index % kUsualLimits.payloadOps;
  return changeState(plan, action, call);
}

/// Validity does not cover this for a change that is cancelled.
static bool hasOperandStorage(const Planner &plan, OpKind kind) {
  return plan.require(kind != OpKind::Const && kind != OpKind::Top,
                      "the op takes no operands");
}

static bool changeOperands(Planner &plan, const Action &action, Call &call) {
  call.kind = CallKind::SetOperands;
  call.spec.operands =
      action.values.empty() && call.op == plan.attempt.root
          ? flatten(plan.attempt.operands)
          : plan.values(action.values, plan.ir.placeOf(call.op));
  return hasOperandStorage(plan, call.spec.kind);
}

static bool changeSuccessor(Planner &plan, const Action &action, Call &call) {
  call.op = branchFor(plan, call.op, action.index / 3);
  if (call.op == kNone)
    return false;
  const PlainOp &op = plan.ir.ops[call.op];
  call.spec = {op.kind, op.traits};
  call.kind = CallKind::SetSuccessor;
  call.index = action.index % op.successors.size;
  Ids blocks = plan.ir.blocksIn(plan.ir.blocks[op.block].region);
  call.block = roundPick(llvm::ArrayRef(blocks).drop_front(), action.index / 2);
  return true;
}

/// Starts a modification of the picked op and makes the change.
static Id startChange(Planner &plan, const Action &action, OpPick pick,
                      Change change, bool cancelled) {
  Call call{CallKind::SetTraits, plan.op(pick)};
  if (call.op == kNone)
    return kNone;
  call.spec.kind = plan.ir.ops[call.op].kind;
  call.spec.traits = plan.ir.ops[call.op].traits;
  call.cancelled = cancelled;
  if (!change(plan, action, call))
    return kNone;
  plan.call(CallKind::StartModification, call.op);
  plan.add(call);
  if (call.kind != CallKind::SetTraits) {
    call.kind = CallKind::SetTraits;
    call.block = kNone;
    call.spec.operands.clear();
    changeState(plan, action, call);
    plan.add(call);
  }
  return call.op;
}

static bool endChange(Planner &plan, Id op, bool cancelled) {
  if (op != kNone)
    plan.call(cancelled ? CallKind::CancelModification
                        : CallKind::FinalizeModification,
              op);
  return op != kNone;
}

template <Change How>
static bool modify(Planner &plan, const Action &action) {
  return endChange(plan,
                   startChange(plan, action, action.on, How, action.cancel),
                   action.cancel);
}

/// Two modifications are open at once, and the first one ends first.
static bool modifyTwo(Planner &plan, const Action &action) {
  Id first = startChange(plan, action, action.on, changeNote, action.cancel);
  if (first == kNone ||
      !plan.require(plan.op(action.at) != first, "`on` and `at` pick one op"))
    return false;
  bool cancelsSecond = action.index / 4 % 2;
  Id second = startChange(plan, action, action.at, changeNote, cancelsSecond);
  return endChange(plan, first, action.cancel) &&
         endChange(plan, second, cancelsSecond);
}

/// The new operand is made while the modification is open.
static bool modifyToNewOp(Planner &plan, const Action &action) {
  Id op = startChange(plan, action, action.on, changeState, action.cancel);
  if (op == kNone)
    return false;
  Call call{CallKind::SetOperands, op};
  call.cancelled = action.cancel;
  Id made = plan.create({action.op, {}, {}, action.types}, plan.ir.placeOf(op));
  call.spec.operands = idsOf(plan.ir.ops[made].results);
  plan.add(call);
  return hasOperandStorage(plan, plan.ir.ops[op].kind) &&
         endChange(plan, op, action.cancel);
}

/// The new successor is made while the modification is open.
static bool modifyToNewBlock(Planner &plan, const Action &action) {
  const PlainIR &ir = plan.ir;
  Call call{CallKind::SetSuccessor,
            branchFor(plan, plan.op(action.on), action.index / 3)};
  if (call.op == kNone)
    return false;
  call.index = action.index % ir.ops[call.op].successors.size;
  call.cancelled = action.cancel;
  plan.call(CallKind::StartModification, call.op);
  Call create{CallKind::CreateBlock};
  create.toRegion = ir.blocks[ir.ops[call.op].block].region;
  call.block = plan.add(create);
  OpSpec onward{OpKind::Br};
  onward.successors = {ir.list(ir.ops[call.op].successors)[call.index]};
  plan.create(onward, {call.block});
  plan.add(call);
  return endChange(plan, call.op, action.cancel);
}

static constexpr unsigned kModify = kOn | kState | kCancel | kFinishes;

static constexpr ActionRow kModifyRows[] = {
    {"modify-properties", modify<changeState>, kModify, 5},
    {"modify-attribute", modify<changeNote>, kModify | kIndex, 4},
    {"modify-callee", modify<changeCallee>, kModify, 2},
    {"modify-location", modify<changeLocation>, kModify | kIndex, 3},
    {"modify-operands", modify<changeOperands>, kModify | kValues, 8},
    {"modify-successor", modify<changeSuccessor>, kModify | kIndex, 5},
    {"modify-two", modifyTwo, kModify | kAt | kIndex, 3},
    {"modify-to-new-op", modifyToNewOp, kModify | kOp | kTypes, 4},
    {"modify-to-new-block", modifyToNewBlock, kOn | kIndex | kCancel, 3},
};

llvm::ArrayRef<ActionRow> rollfuzz::modifyActions() { return kModifyRows; }
