#include "src/targets/conversion/actions/Planner.h"

#include "src/support/Version.h"
#include "src/targets/conversion/actions/Effects.h"
#include "src/targets/conversion/case/Scopes.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

Ids rollfuzz::flatten(llvm::ArrayRef<Ids> groups) {
  Ids values;
  for (const Ids &group : groups)
    values.append(group);
  return values;
}

Ids Planner::candidates(OpSource source) const {
  Id root = attempt.root;
  Ids ops;
  switch (source) {
  case OpSource::Root:
    return {root};
  case OpSource::New:
    return Ids(llvm::reverse(attempt.newOps));
  case OpSource::Inner:
    ir.walkNested(root, [&](Id op) { ops.push_back(op); });
    return ops;
  case OpSource::Parent:
    return {ir.parentOf(root)};
  case OpSource::Def:
    for (Id original : attempt.originals)
      appendLeaves(ir, original, ops);
    for (Id &leaf : ops)
      leaf = ir.values[leaf].op;
    return ops;
  case OpSource::User:
    for (Id op : ir.liveOps())
      if (llvm::any_of(ir.list(ir.ops[op].operands),
                       [&](Id value) { return ir.values[value].op == root; }))
        ops.push_back(op);
    return ops;
  case OpSource::Other:
    llvm::append_range(ops, ir.liveOps());
    // Those after the root come first.
    std::rotate(ops.begin(), llvm::find(ops, root), ops.end());
    llvm::erase(ops, root);
    return ops;
  }
  return ops;
}

/// By `OpSource`.
static constexpr std::array<const char *, kOpSourceNames.size()> kNoCandidate{
    "`root` picks no op: the root is replaced or erased",
    "`new` picks no op: the pattern has made none that is still there",
    "`inner` picks no op: the root holds none",
    "`parent` picks no op: none is around the root",
    "`def` picks no op: none defines an operand of the root",
    "`user` picks no op: none uses the root",
    "`other` picks no op: the root is the only one"};

bool Planner::require(bool holds, const char *otherwise) const {
  if (!holds)
    obstacle = otherwise;
  return holds;
}

bool Planner::isInScope(Id op) const {
  return attempt.scope == kNone || ir.contains(attempt.scope, ir.parentOf(op));
}

Id Planner::op(OpPick pick) const {
  Ids ops = candidates(pick.source);
  llvm::erase_if(ops, [&](Id op) {
    return op == kNone || !ir.isLive(op) || ir.ops[op].wraps || !isInScope(op);
  });
  require(!ops.empty(), nameIn(kNoCandidate, pick.source));
  return roundPick(ops, pick.index);
}

Place Planner::place(OpPick pick) const {
  Id before = pick.source == OpSource::Root ? attempt.root : op(pick);
  if (before == kNone ||
      !require(ir.isInLiveIR(before), "the place is inside erased IR"))
    return {};
  Id block = ir.ops[before].block;
  while (before != kNone && ir.ops[before].erased)
    before = ir.ops[before].next;
  return {block, before};
}

Id Planner::region(OpPick pick, int index) const {
  Id owner = op(pick);
  if (owner == kNone)
    return kNone;
  if (ir.ops[owner].regions.size == 0)
    return ir.blocks[ir.ops[owner].block].region;
  return roundPick(idsOf(ir.ops[owner].regions), index);
}

Id Planner::block(OpPick pick, int index) const {
  Id owner = region(pick, index);
  if (owner == kNone)
    return kNone;
  Ids blocks = ir.blocksIn(owner);
  require(!blocks.empty(), "the region has no block");
  return roundPick(blocks, index / 2);
}

/// The arguments of the root's own blocks, and then of the block around it.
static Ids argumentsNear(const PlainIR &ir, Id root) {
  Ids arguments;
  for (Id region : idsOf(ir.ops[root].regions))
    for (Id block : ir.blocksIn(region))
      arguments.append(idsOf(ir.blocks[block].arguments));
  arguments.append(idsOf(ir.blocks[ir.ops[root].block].arguments));
  return arguments;
}

Ids Planner::group(ValuePick pick, Place from) const {
  auto whole = [&](llvm::ArrayRef<Ids> groups, bool newestFirst) {
    if (groups.empty())
      return Ids();
    size_t index = pick.index % groups.size();
    return groups[newestFirst ? groups.size() - 1 - index : index];
  };
  auto single = [&](const Ids &values) {
    return values.empty() ? Ids() : Ids{roundPick(values, pick.index)};
  };
  switch (pick.source) {
  case ValueSource::Operand:
    return whole(attempt.operands, /*newestFirst=*/false);
  case ValueSource::Piece:
    return single(flatten(attempt.operands));
  case ValueSource::Original:
    return single(attempt.originals);
  case ValueSource::New:
    return whole(attempt.newValues, /*newestFirst=*/true);
  case ValueSource::NewValue:
    return single(flatten(attempt.newValues));
  case ValueSource::Argument:
    return single(argumentsNear(ir, attempt.root));
  case ValueSource::Scope:
    return single(Scopes(ir).valuesAt(from));
  }
  return {};
}

llvm::SmallVector<Ids, 2> Planner::groups(llvm::ArrayRef<ValuePick> picks,
                                          Place from) {
  llvm::SmallVector<Ids, 2> result;
  for (ValuePick pick : picks)
    if (Ids values = group(pick, from); !values.empty())
      result.push_back(std::move(values));
  require(!result.empty(), "`values` picks no value");
  return result;
}

Ids Planner::values(llvm::ArrayRef<ValuePick> picks, Place from) {
  return flatten(groups(picks, from));
}

Ids Planner::values(llvm::ArrayRef<ValuePick> picks, Place from, size_t count) {
  Ids picked = values(picks, from), result;
  for (size_t index = 0; index < count && !picked.empty(); ++index)
    result.push_back(roundPick(picked, index));
  return result;
}

bool Planner::isLiveValue(Id id) const {
  const PlainValue &value = ir.values[id];
  return value.fate == Fate::Live &&
         (value.op == kNone ? Scopes(ir).isLive(value.block)
                            : ir.isLive(value.op));
}

bool Planner::isAvailable(Id value, Place place) const {
  return Scopes(ir).isAvailable(value, place);
}

bool Planner::allowsMultiple() const {
  return kIsModernMlir && !attempt.pattern->isPlain();
}

bool Planner::isUntouched(Id op) const {
  for (Id region : idsOf(ir.ops[op].regions))
    for (Id block : ir.blocksIn(region))
      for (Id nested : ir.opsIn(block))
        if (ir.ops[nested].erased || ir.ops[nested].pinned ||
            !isUntouched(nested))
          return require(false, "what it would clone has uncommitted changes");
  return true;
}

bool Planner::allowsMove(Id fromRegion, Id toRegion) const {
  return require(!ir.isGraphRegion(fromRegion) || ir.isGraphRegion(toRegion),
                 "ops may not leave a graph region for another kind");
}

/// The values that a call puts in the place of others.
static Ids replacementsIn(const Call &call) {
  Ids values = call.kind == CallKind::Remap ? Ids() : flatten(call.groups);
  if (call.signature)
    for (const BlockSignature::Input &input : call.signature->inputs)
      values.append(input.values);
  return values;
}

Ids Planner::noteUses(const Call &call) {
  Ids used = replacementsIn(call), leaves;
  for (Id value : used)
    appendLeaves(ir, value, leaves);
  forwardsDroppedValue |= llvm::any_of(
      leaves, [&](Id leaf) { return ir.values[leaf].fate == Fate::Dropped; });
  used.append(call.kind == CallKind::Remap ? call.groups[0]
                                           : call.spec.operands);
  for (Id value : used)
    usesErasedValue |= chainLength(ir, value) != attempt.viewAges.lookup(value);
  return leaves;
}

bool Planner::hasUser(Id op) const {
  return ir.ops[op].results.size > 0 &&
         llvm::any_of(ir.liveOps(), [&](Id user) {
           Ids leaves;
           for (Id operand : ir.list(ir.ops[user].operands))
             appendLeaves(ir, operand, leaves);
           return !ir.contains(op, user) && llvm::any_of(leaves, [&](Id leaf) {
             return ir.values[leaf].op == op;
           });
         });
}

void Planner::refuseIf(bool condition, const char *reason) {
  if (condition && !refusal)
    refusal = reason;
}

bool Planner::convertResults(Id op, Types &types,
                             llvm::SmallVectorImpl<Ids> &groups) const {
  Id next = ir.values.size();
  for (Id result : idsOf(ir.ops[op].results)) {
    const PlainValue &value = ir.values[result];
    std::optional<Types> to = attempt.converter
                                  ? attempt.converter->convert(value)
                                  : Types{value.type};
    if (!require(to.has_value(), "a result's type does not convert"))
      return false;
    types.append(*to);
    groups.push_back(idsOf({next, static_cast<int32_t>(to->size())}));
    next += to->size();
  }
  return true;
}

/// The model has the call's effect.
void Planner::keepRulesOfRollbackOff(const Call &call) {
  refuseIf(usesErasedValue,
           "with rollback off, a value may not be used once it is replaced");
  refuseIf(
      input.options.detached && ir.ops.front().erased,
      "with rollback off, the top-level op would be freed under its owner");
  refuseIf(meetsFailure && !calls.empty(),
           "with rollback off, it may not fail halfway");
}

Id Planner::add(Call call) {
  // With rollback off, a pattern must take back a change itself.
  if (call.cancelled && input.options.noRollback)
    return kNone;
  refuseIf(call.kind == CallKind::EraseBlock && input.options.noRollback &&
               ir.isGraphRegion(ir.blocks[call.block].region),
           "with rollback off, `eraseBlock` cannot erase a graph's cycles");
  for (Id op : {call.op, call.place.before})
    refuseIf(op != kNone && !isInScope(op),
             "it would act outside the isolated op around the roots");
  if (call.spec.kind == OpKind::Cast) {
    call.spec.traits.state = 0;
    call.spec.traits.fold = Fold::None;
    call.spec.traits.calls = false;
  }
  refuseIf(input.options.detached && call.place.block == PlainIR::kOuterBlock,
           "the top-level op is detached, so nothing can go beside it");
  erasesUsedOp |= call.kind == CallKind::Erase && hasUser(call.op);
  // Replacements come last in a plan, so no cycle has been made yet.
  Ids replacements = noteUses(call);
  Consequences consequences;
  std::optional<Id> made =
      applyEffect(ir, call, converterOf(call), consequences);
  meetsFailure |= consequences.fails;
  // The call may itself replace one of them.
  usesErasedValue |= llvm::any_of(replacements, [&](Id value) {
    return ir.values[value].fate != Fate::Live;
  });
  refuseIf(!made, "it would replace a value twice");
  if (input.options.noRollback)
    keepRulesOfRollbackOff(call);
  calls.push_back(std::move(call));
  return made.value_or(kNone);
}

Id Planner::create(OpSpec spec, Place place) {
  Call call{CallKind::Create};
  call.spec = std::move(spec);
  call.place = place;
  return add(std::move(call));
}

void Planner::call(CallKind kind, Id op) { add({kind, op}); }

void Planner::replace(Id op, llvm::ArrayRef<Ids> groups) {
  refuseIf(
      !allowsMultiple() &&
          llvm::any_of(groups, [](const Ids &to) { return to.size() > 1; }),
      "this pattern may not replace one value with several");
  Call call{CallKind::Replace, op};
  call.groups.assign(groups.begin(), groups.end());
  add(std::move(call));
}

bool Planner::isValid() const {
  if (!require(!refusal, refusal) ||
      !require(ir.ops.size() <= ir.limits().modelOps,
               "the IR would grow too large"))
    return false;
  Violation violation = Scopes(ir).findViolation();
  return require(!violation, violation.rule);
}
