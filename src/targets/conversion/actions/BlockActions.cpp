// Actions on blocks and regions. docs/case-format.md says what each one does.

#include "src/targets/conversion/actions/ActionTable.h"
#include "src/targets/conversion/actions/Effects.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

static constexpr const char *kOutsideTop =
    "the place is outside the top-level op";

static Id regionAround(const PlainIR &ir, Place place) {
  return ir.blocks[place.block].region;
}

static bool isInside(const PlainIR &ir, Id region, Id outerRegion) {
  for (; region != outerRegion;
       region = regionAround(ir, ir.placeOf(ir.regions[region].op)))
    if (ir.regions[region].op == kNone)
      return false;
  return true;
}

/// Ends a block with a branch to `successors`, or with none a return.
static void terminate(Planner &plan, const Action &action, Id block,
                      const Ids &successors = {}) {
  OpSpec spec{successors.empty() ? OpKind::Ret : OpKind::Br, {action.state}};
  spec.successors = successors;
  plan.create(spec, {block});
}

static void terminateIfOpen(Planner &plan, const Action &action, Id block) {
  if (plan.ir.terminatorOf(block) == kNone)
    terminate(plan, action, block);
}

static void eraseTerminator(Planner &plan, Id block) {
  if (Id terminator = plan.ir.terminatorOf(block); terminator != kNone)
    plan.call(CallKind::Erase, terminator);
}

/// Returns the second half, or `kNone`. The first is left without a terminator.
static Id split(Planner &plan, const Action &action) {
  Call call{CallKind::SplitBlock};
  call.place = plan.place(action.at);
  if (call.place.block == kNone ||
      !plan.require(call.place.block != PlainIR::kOuterBlock, kOutsideTop))
    return kNone;
  Id tail = plan.add(call);
  terminateIfOpen(plan, action, tail);
  return tail;
}

static bool splitBlock(Planner &plan, const Action &action) {
  Id tail = split(plan, action);
  if (tail != kNone)
    terminate(plan, action, plan.ir.blocks[tail].previous, {tail});
  return tail != kNone;
}

template <CallKind Creation, bool PlainBuilder>
static bool createBlock(Planner &plan, const Action &action) {
  Call call{Creation};
  call.toRegion = plan.region(action.on, action.index);
  if (call.toRegion == kNone)
    return false;
  call.types = action.types;
  Id from = plan.block(action.on, action.index);
  if (from != kNone)
    call.beforeBlock = plan.ir.blocks[from].next;
  call.plainBuilder = PlainBuilder;
  Id block = plan.add(call);
  if (!PlainBuilder)
    terminate(plan, action, block);
  if (from == kNone)
    return true;
  Ids successors{block};
  if (Id old = plan.ir.terminatorOf(from); old != kNone)
    llvm::append_range(successors, plan.ir.list(plan.ir.ops[old].successors));
  eraseTerminator(plan, from);
  terminate(plan, action, from, successors);
  return true;
}

/// The block must lose its terminator or its predecessor's first.
static bool inlineInto(Planner &plan, const Action &action, Id block,
                       Place place) {
  Call call{CallKind::InlineBlock};
  call.block = block;
  call.place = place;
  size_t count = plan.ir.blocks[block].arguments.size;
  call.groups = {plan.values(action.values, place, count)};
  if (call.groups[0].size() != count)
    return false;
  plan.add(call);
  return true;
}

static bool mergeBlocks(Planner &plan, const Action &action) {
  Id block = plan.block(action.on, action.index);
  if (block == kNone)
    return false;
  Id branch = plan.ir.terminatorOf(block);
  if (!plan.require(branch != kNone, "the block has no terminator"))
    return false;
  Id successor = roundPick(plan.ir.list(plan.ir.ops[branch].successors), 0);
  if (!plan.require(successor != kNone && successor != block,
                    "the block branches to no other"))
    return false;
  plan.call(CallKind::Erase, branch);
  return inlineInto(plan, action, successor, {block});
}

static bool inlineBlock(Planner &plan, const Action &action) {
  const PlainIR &ir = plan.ir;
  Id block = plan.block(action.on, action.index);
  Place place = plan.place(action.at);
  // Even erased ops stay inside the top-level op, as casts are put beside them.
  if (block == kNone || place.block == kNone ||
      !plan.require(place.block != PlainIR::kOuterBlock, kOutsideTop) ||
      !plan.require(
          !isInside(ir, regionAround(ir, place), ir.blocks[block].region),
          "`at` is inside the block's own region") ||
      !plan.allowsMove(ir.blocks[block].region, regionAround(ir, place)))
    return false;
  eraseTerminator(plan, block);
  return inlineInto(plan, action, block, place);
}

/// Takes every branch to `block` away, so that it can leave its region.
static void bypass(Planner &plan, const Action &action, Id block) {
  for (Id other : plan.ir.blocksIn(plan.ir.blocks[block].region)) {
    Id branch = plan.ir.terminatorOf(other);
    if (other == block || branch == kNone)
      continue;
    Ids successors(plan.ir.list(plan.ir.ops[branch].successors));
    if (!llvm::is_contained(successors, block))
      continue;
    llvm::erase(successors, block);
    plan.call(CallKind::Erase, branch);
    terminate(plan, action, other, successors);
  }
}

static bool eraseBlock(Planner &plan, const Action &action) {
  Call call{CallKind::EraseBlock};
  call.block = plan.block(action.on, action.index);
  if (call.block == kNone)
    return false;
  bypass(plan, action, call.block);
  // Not even the block itself may branch to it.
  Id last = plan.ir.terminatorOf(call.block);
  if (last != kNone &&
      llvm::is_contained(plan.ir.list(plan.ir.ops[last].successors),
                         call.block))
    plan.call(CallKind::Erase, last);
  plan.add(call);
  return true;
}

/// Aims `call` at a region of the op picked by `at`, which must not be inside
/// `source`. It goes first if that region is empty, and otherwise later.
static bool aim(const Planner &plan, const Action &action, Id source,
                Call &call) {
  call.toRegion = plan.region(action.at, action.index);
  if (source == kNone || call.toRegion == kNone)
    return false;
  if (Id after = plan.block(action.at, action.index / 3);
      after != kNone && plan.ir.blocks[after].region == call.toRegion)
    call.beforeBlock = plan.ir.blocks[after].next;
  bool reorders = call.kind == CallKind::MoveBlock && call.toRegion == source;
  return reorders || (plan.require(!isInside(plan.ir, call.toRegion, source),
                                   "`at` is inside the block's own region") &&
                      plan.allowsMove(source, call.toRegion));
}

static bool moveBlock(Planner &plan, const Action &action) {
  Call call{CallKind::MoveBlock};
  call.block = plan.block(action.on, action.index);
  if (call.block == kNone)
    return false;
  Id source = plan.ir.blocks[call.block].region;
  if (!aim(plan, action, source, call) ||
      !plan.require(call.beforeBlock != call.block,
                    "the block is already there"))
    return false;
  if (call.toRegion != source)
    bypass(plan, action, call.block);
  plan.add(call);
  return true;
}

template <CallKind Transfer>
static bool transferRegion(Planner &plan, const Action &action) {
  Call call{Transfer};
  call.region = plan.region(action.on, action.index);
  if (call.region == kNone ||
      !plan.require(plan.ir.regions[call.region].firstBlock != kNone,
                    "the region has no block"))
    return false;
  Id owner = plan.ir.regions[call.region].op;
  if (!plan.require(owner != kNone, kOutsideTop) ||
      (Transfer == CallKind::CloneRegion && !plan.isUntouched(owner)))
    return false;
  if (!aim(plan, action, call.region, call)) {
    // With nowhere else to go, the blocks get a new op beside their own.
    OpSpec spec{plan.ir.isGraphRegion(call.region) ? OpKind::Graph : OpKind::E};
    spec.regionCount = 1;
    call.toRegion = plan.ir.regions.size();
    plan.create(spec, plan.ir.placeOf(owner));
    call.beforeBlock = kNone;
  }
  plan.add(call);
  return true;
}

/// Lowers a region to control flow around the op that holds it.
static bool flattenRegion(Planner &plan, const Action &action) {
  const PlainIR &ir = plan.ir;
  Id op = plan.op(action.on);
  Call call{CallKind::InlineRegion};
  call.region = plan.region(action.on, action.index);
  if (op == kNone ||
      !plan.require(ir.regions[call.region].op == op, "the op has no region") ||
      !plan.require(!ir.isGraphRegion(call.region), "the region is a graph"))
    return false;
  Ids blocks = ir.blocksIn(call.region);
  Action atOp = action;
  atOp.at = action.on;
  call.beforeBlock = plan.require(!blocks.empty(), "the region has no block")
                         ? split(plan, atOp)
                         : kNone;
  if (call.beforeBlock == kNone)
    return false;
  call.toRegion = ir.blocks[call.beforeBlock].region;
  terminate(plan, action, ir.blocks[call.beforeBlock].previous,
            {blocks.front()});
  plan.add(call);
  for (Id block : blocks) {
    Id last = ir.terminatorOf(block);
    if (last != kNone && ir.ops[last].kind == OpKind::Br)
      continue;
    eraseTerminator(plan, block);
    terminate(plan, action, block, {call.beforeBlock});
  }
  return true;
}

/// The digits of `index` in base 5, lowest first, say what becomes of each
/// argument. A further digit of 1 appends arguments.
static BlockSignature signatureFor(Planner &plan, const Action &action,
                                   Id block) {
  enum Treatment { Retype, Keep, Expand, Drop, Substitute, TreatmentCount };
  const PlainIR &ir = plan.ir;
  Id owner = ir.regions[ir.blocks[block].region].op;
  llvm::SmallVector<Ids, 2> groups =
      plan.groups(action.values, ir.placeOf(owner));
  BlockSignature signature;
  int digits = action.index;
  for (TypeKind type : ir.typesOf(idsOf(ir.blocks[block].arguments))) {
    size_t position = signature.inputs.size();
    BlockSignature::Input &input = signature.inputs.emplace_back();
    int treatment =
        std::exchange(digits, digits / TreatmentCount) % TreatmentCount;
    if (treatment == Retype && !action.types.empty())
      input.types = {action.types[position % action.types.size()]};
    else if (treatment == Expand)
      input.types = action.types;
    else if (treatment == Substitute && !groups.empty())
      input.values = groups[position % groups.size()];
    else if (treatment != Drop)
      input.types = {type};
    if (!plan.allowsMultiple() && !input.values.empty())
      input.values.truncate(1);
  }
  if (digits % TreatmentCount == 1)
    signature.appended = action.types;
  return signature;
}

static std::optional<Id> converterFor(const Planner &plan,
                                      const Action &action) {
  return action.converter >= static_cast<int>(plan.input.converters.size())
             ? kNone
             : action.converter;
}

static bool convertSignature(Planner &plan, const Action &action) {
  Call call{CallKind::ConvertSignature};
  call.block = plan.block(action.on, action.index);
  if (call.block == kNone)
    return false;
  call.signature = signatureFor(plan, action, call.block);
  call.converter = converterFor(plan, action);
  plan.add(call);
  return true;
}

static bool convertRegion(Planner &plan, const Action &action) {
  Call call{CallKind::ConvertRegionTypes};
  call.region = plan.region(action.on, action.index);
  call.converter = converterFor(plan, action);
  if (call.region == kNone ||
      !plan.require(plan.converterOf(call), "the pattern has no converter"))
    return false;
  Id entry = plan.ir.regions[call.region].firstBlock;
  if (entry != kNone && !action.types.empty())
    call.signature = signatureFor(plan, action, entry);
  plan.add(call);
  return true;
}

static bool legalizeRegion(Planner &plan, const Action &action) {
  Call call{CallKind::LegalizeRegion};
  call.region = plan.region(action.on, action.index);
  Place root = plan.place({OpSource::Root});
  if (call.region == kNone || root.block == kNone ||
      !plan.require(
          !isInside(plan.ir, regionAround(plan.ir, root), call.region),
          "the region holds the root"))
    return false;
  plan.add(call);
  return true;
}

static constexpr unsigned kNewBlock = kOn | kIndex | kTypes | kState;
static constexpr unsigned kSignature =
    kOn | kIndex | kTypes | kValues | kConverter | kConversionOnly;

static constexpr ActionRow kBlockRows[] = {
    {"create-block", createBlock<CallKind::CreateBlock, false>, kNewBlock, 5},
    {"inline-owned-region", createBlock<CallKind::InlineOwnedRegion, true>,
     kNewBlock, 2, Usage::Contract, kModernMlir},
    {"split-block", splitBlock, kAt | kState, 4},
    {"merge-blocks", mergeBlocks, kOn | kIndex | kValues, 5},
    {"inline-block", inlineBlock, kOn | kAt | kIndex | kValues, 7},
    {"erase-block", eraseBlock, kOn | kIndex | kState, 5},
    {"move-block", moveBlock, kOn | kAt | kIndex | kState, 5},
    {"inline-region", transferRegion<CallKind::InlineRegion>,
     kOn | kAt | kIndex, 4},
    {"clone-region", transferRegion<CallKind::CloneRegion>, kOn | kAt | kIndex,
     3},
    {"flatten-region", flattenRegion, kOn | kIndex | kState, 4},
    {"convert-signature", convertSignature, kSignature, 9},
    {"convert-region", convertRegion, kSignature, 6},
    {"legalize-region", legalizeRegion, kOn | kIndex | kConversionOnly, 3,
     Usage::Contract, kModernMlir},
    {"create-block-with-builder-op", createBlock<CallKind::CreateBlock, true>,
     kNewBlock, 1, Usage::Tolerated},
};

llvm::ArrayRef<ActionRow> rollfuzz::blockActions() { return kBlockRows; }
