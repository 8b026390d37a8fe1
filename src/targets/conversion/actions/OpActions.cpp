// Actions on ops and values. docs/case-format.md says what each one does.

#include "src/targets/conversion/actions/ActionTable.h"
#include "src/targets/conversion/actions/Effects.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

static bool isLetter(OpKind kind) { return kind <= OpKind::E; }

static OpSpec specFor(Planner &plan, const Action &action, Place place) {
  OpSpec spec{action.op, {action.state, action.fold}};
  spec.results = action.types;
  if (action.op == OpKind::Const)
    spec.results.resize(1);
  else
    spec.operands = plan.values(action.values, place);
  return spec;
}

static bool create(Planner &plan, const Action &action) {
  Place place = plan.place(action.at);
  if (place.block == kNone)
    return false;
  OpSpec spec = specFor(plan, action, place);
  spec.regionCount = action.op <= OpKind::Graph && action.index % 4 == 1;
  plan.create(spec, place);
  return true;
}

static bool createWithBuilderBlock(Planner &plan, const Action &action) {
  Call call{CallKind::CreateWithBuilderBlock};
  call.place = plan.place(action.at);
  if (call.place.block == kNone)
    return false;
  call.spec = specFor(plan, action, call.place);
  call.spec.regionCount = 1;
  call.types = action.types;
  plan.add(call);
  return true;
}

/// Whether `convertRegionTypes` would succeed on every region of `op`.
static bool convertsRegions(const Planner &plan, Id op) {
  for (Id region : idsOf(plan.ir.ops[op].regions))
    for (Id block : plan.ir.blocksIn(region))
      if (!convertedSignature(plan.ir, block, *plan.attempt.converter))
        return false;
  return true;
}

static void carryRegions(Planner &plan, Id from, Id to, bool converts) {
  for (auto [source, region] : llvm::zip(idsOf(plan.ir.ops[from].regions),
                                         idsOf(plan.ir.ops[to].regions))) {
    Call move{CallKind::InlineRegion};
    move.region = source;
    move.toRegion = region;
    plan.add(move);
    Call convert{CallKind::ConvertRegionTypes};
    convert.region = region;
    if (converts)
      plan.add(convert);
  }
}

/// The usual lowering: the root again, with the adaptor's operands, converted
/// result types and the same regions.
template <CallKind Creation>
static bool convert(Planner &plan, const Action &action) {
  PlainIR &ir = plan.ir;
  const ConverterRecipe *converter = plan.attempt.converter;
  Id root = plan.op({OpSource::Root});
  if (root == kNone)
    return false;
  Call call{Creation};
  call.place = ir.placeOf(root);
  call.spec = ir.specOf(root);
  if (isLetter(call.spec.kind) && isLetter(action.op))
    call.spec.kind = action.op;
  call.spec.traits = {action.state,          action.fold,           0, kNone,
                      call.spec.traits.head, call.spec.traits.calls};
  call.spec.operands = flatten(plan.attempt.operands);

  llvm::SmallVector<Ids> groups;
  call.spec.results.clear();
  if (!plan.convertResults(root, call.spec.results, groups))
    return false;

  bool converts = converter && action.index % 2 == 0;
  if (Creation == CallKind::Create) {
    carryRegions(plan, root, plan.add(call), converts);
  } else {
    call.op = root;
    call.converts = converts && Creation == CallKind::CreateWithMovedRegions;
    if (!plan.require(call.spec.regionCount > 0, "the root has no region") ||
        !plan.require(!call.converts || convertsRegions(plan, root),
                      "a block argument's type does not convert") ||
        (Creation == CallKind::CreateWithClonedRegions &&
         !plan.isUntouched(root)))
      return false;
    plan.add(call);
  }
  plan.replace(root, groups);
  return true;
}

/// Replaces each result of `op` with one of `picked`, going round from `first`.
static bool replaceRound(Planner &plan, Id op, llvm::ArrayRef<Ids> picked,
                         size_t first = 0) {
  llvm::SmallVector<Ids> groups;
  for (int i = 0; i < plan.ir.ops[op].results.size; ++i) {
    if (!plan.require(!picked.empty(),
                      "there is no value to replace a result with"))
      return false;
    groups.push_back(picked[(first + i) % picked.size()]);
  }
  plan.replace(op, groups);
  return true;
}

static llvm::SmallVector<Ids, 2> oneEach(llvm::ArrayRef<Id> values) {
  llvm::SmallVector<Ids, 2> groups;
  for (Id value : values)
    groups.push_back({value});
  return groups;
}

static bool replace(Planner &plan, const Action &action) {
  Id op = plan.op(action.on);
  return op != kNone &&
         replaceRound(plan, op,
                      oneEach(plan.values(action.values, plan.ir.placeOf(op))));
}

static bool replaceMultiple(Planner &plan, const Action &action) {
  Id op = plan.op(action.on);
  return op != kNone &&
         replaceRound(plan, op,
                      plan.groups(action.values, plan.ir.placeOf(op)));
}

static bool replaceWithNew(Planner &plan, const Action &action) {
  Id op = plan.op(action.on);
  if (op == kNone)
    return false;
  Place place = plan.ir.placeOf(op);
  Id made = plan.create(specFor(plan, action, place), place);
  // The new results are dealt out in turn; an old one that gets none is
  // dropped.
  Ids results = idsOf(plan.ir.ops[made].results);
  llvm::SmallVector<Ids> groups(plan.ir.ops[op].results.size);
  if (!plan.allowsMultiple() || groups.empty())
    results.truncate(std::min(results.size(), groups.size()));
  for (auto [index, result] : llvm::enumerate(results))
    groups[index % groups.size()].push_back(result);
  plan.replace(op, groups);
  return true;
}

static bool forward(Planner &plan, const Action &action) {
  Id root = plan.op({OpSource::Root});
  return root != kNone &&
         replaceRound(plan, root, plan.attempt.operands, action.index);
}

static bool erase(Planner &plan, const Action &action) {
  Id op = plan.op(action.on);
  if (op != kNone)
    plan.call(CallKind::Erase, op);
  return op != kNone;
}

static bool eraseResults(Planner &plan, const Action &action) {
  Call call{CallKind::EraseResults, plan.op(action.on)};
  if (call.op == kNone || !plan.require(plan.ir.ops[call.op].results.size > 0,
                                        "the op has no result"))
    return false;
  call.index = action.index;
  plan.add(call);
  return true;
}

static bool replaceUses(Planner &plan, const Action &action) {
  Place place = plan.place(action.at);
  if (place.block == kNone ||
      !plan.require(!action.values.empty(), "it has no `values`"))
    return false;
  Ids from;
  for (Id value : plan.values(action.values.front(), place))
    appendLeaves(plan.ir, value, from);
  Ids to = plan.values(llvm::ArrayRef(action.values).drop_front(), place);
  if (!plan.require(!from.empty() && !to.empty(),
                    "`values` must pick a value and then its replacement"))
    return false;
  const PlainValue &value = plan.ir.values[from.front()];
  // Before 22 there is only `replaceUsesOfBlockArgument`.
  if (!plan.require(kIsModernMlir || value.op == kNone,
                    "this MLIR replaces only the uses of a block argument") ||
      !plan.require(plan.isLiveValue(from.front()),
                    "the value is already replaced or erased") ||
      // The wrapper would then be one more user of its argument.
      !plan.require(value.op == kNone || !plan.ir.ops[value.op].wraps,
                    "the value is the result of `wrap-argument`"))
    return false;
  if (!plan.allowsMultiple())
    to.truncate(1);
  Call call{CallKind::ReplaceUses};
  call.value = from.front();
  call.groups = {to};
  plan.add(call);
  return true;
}

/// Puts a legal op between a block argument and all of its uses.
static bool wrapArgument(Planner &plan, const Action &action) {
  const PlainIR &ir = plan.ir;
  Id block = plan.block(action.on, action.index);
  if (block == kNone)
    return false;
  Call call{CallKind::ReplaceUses};
  call.value = roundPick(idsOf(ir.blocks[block].arguments), action.index / 3);
  OpKind kind = std::min(action.op, OpKind::E);
  if (!plan.require(call.value != kNone, "the block has no argument") ||
      !plan.require(ir.blocks[block].casts == kNone,
                    "the driver may have put casts ahead of the new op") ||
      !plan.require(plan.input.target.of(kind).legality == Legality::Legal,
                    "`op` is not always legal"))
    return false;
  Place place{block, ir.blocks[block].firstOp};
  while (place.before != kNone && ir.ops[place.before].erased)
    place.before = ir.ops[place.before].next;
  Id wrapper = plan.create(
      {kind, {}, {call.value}, {ir.values[call.value].type}}, place);
  call.users = {wrapper};
  call.groups = {idsOf(ir.ops[wrapper].results)};
  plan.add(call);
  return true;
}

static bool replaceChosenUses(Planner &plan, const Action &action) {
  const PlainIR &ir = plan.ir;
  Id user = plan.op(action.on);
  if (user == kNone)
    return false;
  Call call{CallKind::ReplaceChosenUses};
  call.value = roundPick(ir.list(ir.ops[user].operands), action.index);
  call.groups = {plan.values(action.values, ir.placeOf(user))};
  if (call.groups[0].empty() ||
      !plan.require(call.value != kNone && plan.isLiveValue(call.value),
                    "the op has no operand that is as it was"))
    return false;
  call.users = {user};
  call.index = ir.values.size();
  plan.add(call);
  return true;
}

static bool replaceOpUses(Planner &plan, const Action &action) {
  Call call{CallKind::ReplaceOpUses, plan.op(action.on)};
  if (call.op == kNone || !plan.require(plan.ir.ops[call.op].results.size > 0,
                                        "the op has no result"))
    return false;
  call.groups = oneEach(plan.values(action.values, plan.ir.placeOf(call.op),
                                    plan.ir.ops[call.op].results.size));
  if (!call.groups.empty())
    plan.add(call);
  return !call.groups.empty();
}

template <CallKind Move>
static bool move(Planner &plan, const Action &action) {
  const PlainIR &ir = plan.ir;
  // Only a new op is inserted again; undoing that for any other would free it.
  Call call{Move, plan.op(Move == CallKind::Reinsert
                              ? OpPick{OpSource::New, action.index}
                              : action.on)};
  Id target = plan.op(action.at);
  if (call.op == kNone || target == kNone ||
      !plan.require(!ir.ops[call.op].pinned,
                    "the driver may have put a cast beside the op") ||
      // The removal is behind the rewriter's back, and no undo reverses it.
      !plan.require(Move != CallKind::Reinsert ||
                        call.op >= plan.attempt.firstUnplacedOp,
                    "the driver's log may name the op as a place") ||
      !plan.require(!ir.contains(call.op, target),
                    "`at` is the op itself, or inside it"))
    return false;
  call.place = ir.placeOf(target);
  if (Move == CallKind::MoveAfter) {
    call.after = target;
    call.place.before = ir.ops[target].next;
    if (!plan.require(!ir.ops[target].pinned,
                      "the driver may have put a cast after `at`") ||
        !plan.require(call.place.before != call.op, "the op is already there"))
      return false;
  }
  plan.add(call);
  return true;
}

/// The op keeps its place, so it may be one that an earlier pattern has made.
static bool reinsertInPlace(Planner &plan, const Action &action) {
  Id op = plan.op(action.on);
  if (op == kNone ||
      !plan.require(plan.ir.ops[op].created, "no pattern has made the op"))
    return false;
  plan.call(CallKind::ReinsertInPlace, op);
  return true;
}

static bool clone(Planner &plan, const Action &action) {
  Call call{CallKind::Clone, plan.op(action.on)};
  call.place = plan.place(action.at);
  if (call.op == kNone || call.place.block == kNone ||
      !plan.isUntouched(call.op) ||
      !plan.require(
          !plan.ir.contains(
              call.op,
              plan.ir.regions[plan.ir.blocks[call.place.block].region].op),
          "`at` is inside the op"))
    return false;
  plan.add(call);
  return true;
}

static bool remap(Planner &plan, const Action &action) {
  Place place = plan.place(action.at);
  if (place.block == kNone)
    return false;
  Call call{CallKind::Remap};
  call.groups = {plan.values(action.values, place)};
  // Both methods insist on one value for one.
  for (Id value : call.groups[0]) {
    const ConverterRecipe *converter = plan.attempt.converter;
    Ids leaves;
    appendLeaves(plan.ir, value, leaves);
    const PlainValue &key = plan.ir.values[value];
    size_t count =
        converter ? converter->convert(key).value_or(Types{key.type}).size()
                  : leaves.size();
    if (!plan.require(count == 1, "a value does not map to exactly one") ||
        !plan.require(plan.isAvailable(value, place),
                      "a value does not dominate `at`"))
      return false;
  }
  plan.add(call);
  return true;
}

static bool legalizeOp(Planner &plan, const Action &action) {
  Id op = plan.op(action.on);
  if (op == kNone || !plan.require(!plan.ir.contains(op, plan.attempt.root),
                                   "the op is the root, or holds it"))
    return false;
  plan.call(CallKind::LegalizeOp, op);
  return true;
}

static bool fail(Planner &, const Action &) { return true; }

static constexpr unsigned kNewOp = kOp | kState | kTypes | kValues;
static constexpr unsigned kLowering = kOp | kState | kIndex | kFinishes;

static constexpr ActionRow kOpRows[] = {
    {"create", create, kAt | kNewOp | kIndex, 30},
    {"convert", convert<CallKind::Create>, kLowering, 20},
    {"replace", replace, kOn | kValues | kFinishes, 10},
    {"replace-multiple", replaceMultiple,
     kOn | kValues | kFinishes | kConversionOnly, 8, Usage::Contract,
     kModernMlir},
    {"replace-with-new", replaceWithNew, kOn | kNewOp | kFinishes, 14},
    {"forward", forward, kIndex | kFinishes, 8},
    {"erase", erase, kOn | kFinishes, 6},
    {"erase-results", eraseResults, kOn | kIndex | kFinishes, 2,
     Usage::Contract, kModernMlir},
    {"replace-uses", replaceUses, kAt | kValues | kConversionOnly, 6},
    {"wrap-argument", wrapArgument, kOn | kOp | kIndex | kConversionOnly, 3,
     Usage::Contract, kModernMlir},
    {"replace-chosen-uses", replaceChosenUses,
     kOn | kIndex | kValues | kConversionOnly | kImmediateOnly, 10,
     Usage::Contract, kModernMlir},
    {"replace-op-uses", replaceOpUses, kOn | kValues, 2, Usage::Contract,
     kModernMlir},
    {"move-before", move<CallKind::MoveBefore>, kOn | kAt, 5},
    {"move-after", move<CallKind::MoveAfter>, kOn | kAt, 3},
    {"clone", clone, kOn | kAt, 4},
    {"remap", remap, kAt | kValues | kConversionOnly, 6},
    {"legalize-op", legalizeOp, kOn | kNotOnRoot | kConversionOnly, 4,
     Usage::Contract, kModernMlir},
    {"fail", fail, 0, 6},
    {"convert-moving-into-state", convert<CallKind::CreateWithMovedRegions>,
     kLowering, 2, Usage::Tolerated},
    {"convert-cloning-into-state", convert<CallKind::CreateWithClonedRegions>,
     kLowering, 2, Usage::Tolerated},
    {"create-with-builder-block", createWithBuilderBlock, kAt | kNewOp, 1,
     Usage::Tolerated},
    {"reinsert", move<CallKind::Reinsert>, kAt | kIndex, 2, Usage::Tolerated},
    {"reinsert-in-place", reinsertInPlace, kOn, 2, Usage::Tolerated},
};

llvm::ArrayRef<ActionRow> rollfuzz::opActions() { return kOpRows; }
