#include "src/targets/conversion/generate/Payload.h"

#include "src/targets/conversion/case/Edits.h"
#include "src/targets/conversion/case/Scopes.h"

using namespace rollfuzz;

/// Mostly `usual`. The more ops a case has, the fewer of them are very wide.
static int drawWidth(Palette &palette, int chance, int usual) {
  const Sizes &sizes = palette.sizes;
  if (sizes.width > Sizes().width && palette.random.below(sizes.ops) < 3)
    return palette.random.between(3, sizes.width);
  return palette.random.percent(chance)
             ? palette.random.between(3, Sizes().width)
             : usual;
}

static Id nearbyValue(Random &random, const Ids &visible) {
  return random.percent(70) ? visible[random.small(visible.size() - 1)]
                            : random.oneOf(visible);
}

static Id addRandomBlock(Palette &palette, PlainIR &ir, Id region) {
  int count = palette.random.percent(70) + palette.random.small(3);
  count = drawWidth(palette, 2, count);
  if (ir.ops[ir.regions[region].op].kind == OpKind::Func)
    count = std::min<int>(count, PackedTypes::kCapacity);
  // The order of blocks need not be that of their dominance.
  Ids blocks = ir.blocksIn(region);
  Id before = kNone;
  if (!blocks.empty() && palette.listsBackwards)
    before = ir.blocks[blocks.front()].next;
  else if (!blocks.empty() && palette.random.percent(30))
    before = ir.blocks[palette.random.oneOf(blocks)].next;
  return ir.addBlock(palette.typeList(count), region, before);
}

static Id terminate(Palette &palette, PlainIR &ir, Id block) {
  Id terminator = ir.terminatorOf(block);
  if (terminator != kNone)
    return terminator;
  return ir.addOp({OpKind::Ret, {palette.state()}}, {block});
}

void rollfuzz::insertRandomBlock(Palette &palette, PlainIR &ir, Id region) {
  Random &random = palette.random;
  Ids blocks = ir.blocksIn(region);
  Id added = addRandomBlock(palette, ir, region);
  terminate(palette, ir, added);
  if (blocks.empty())
    return;
  auto addBranch = [&](Id from, Id to) {
    Id branch = terminate(palette, ir, from);
    Ids successors(ir.list(ir.ops[branch].successors));
    successors.push_back(to);
    ir.ops[branch].kind = OpKind::Br;
    ir.ops[branch].successors = ir.addList(successors);
  };
  addBranch(palette.listsBackwards && blocks.size() > 1 ? blocks[1]
                                                        : random.oneOf(blocks),
            added);
  // The new block is reached from one place, so a branch back to it is a loop
  // that takes no dominance away.
  if (random.percent(20))
    addBranch(added, added);
}

static void fillRegion(Palette &palette, PlainIR &ir, Id region) {
  if (palette.random.percent(5))
    return;
  Id entry = addRandomBlock(palette, ir, region);
  if (palette.random.percent(60))
    terminate(palette, ir, entry);
  for (int count = 0; count < 3 && !ir.isGraphRegion(region) &&
                      palette.random.percent(palette.branches);
       ++count)
    insertRandomBlock(palette, ir, region);
}

static Place randomPlace(Random &random, const PlainIR &ir) {
  Scopes scopes(ir);
  Ids blocks;
  for (size_t block = PlainIR::kOuterBlock + 1; block < ir.blocks.size();
       ++block)
    if (scopes.isLive(block))
      blocks.push_back(block);
  if (blocks.empty())
    return {};
  Id block = random.percent(30) ? blocks.front() : random.oneOf(blocks);
  Ids ops = ir.opsIn(block);
  if (ops.empty() || random.percent(70))
    return {block, ir.terminatorOf(block)};
  return {block, random.oneOf(ops)};
}

/// If it gets a body, `tidyPayload` gives it the inputs of that.
static OpSpec generateFunction(Palette &palette, Traits traits) {
  Random &random = palette.random;
  traits.head = {PackedTypes(palette.typeList(random.small(3))),
                 PackedTypes(palette.typeList(random.small(3)))};
  traits.head.marks = random.percent(30) ? random.below(16) : 0;
  OpSpec spec{OpKind::Func, traits};
  spec.regionCount = 1;
  return spec;
}

/// Nests ops in one line, each at the start of the one before.
static void addNesting(Palette &palette, PlainIR &ir, Id region) {
  for (int depth = palette.random.between(0, palette.sizes.nesting);
       depth > 0 && ir.regions[region].firstBlock != kNone; --depth) {
    Id block = ir.regions[region].firstBlock;
    OpSpec spec{palette.letter(), {palette.state()}};
    spec.regionCount = 1;
    region =
        ir.ops[ir.addOp(spec, {block, ir.blocks[block].firstOp})].regions.first;
    addRandomBlock(palette, ir, region);
  }
}

/// Casts drawn one by one would seldom form a chain. This one goes on from
/// another, and may lead back to its types, or nearly so.
static void continueCast(Random &random, const PlainIR &ir, const Ids &visible,
                         OpSpec &spec) {
  const Id *result = llvm::find_if(visible, [&](Id value) {
    Id op = ir.values[value].op;
    return op != kNone && ir.ops[op].kind == OpKind::Cast;
  });
  if (result == visible.end())
    return;
  const PlainOp &before = ir.ops[ir.values[*result].op];
  spec.operands = idsOf(before.results);
  if (before.operands.size > 0 && random.percent(70))
    spec.results = ir.typesOf(ir.list(before.operands));
  if (random.percent(30))
    std::swap(random.oneOf(spec.operands), spec.operands.back());
  if (random.percent(15))
    random.oneOf(spec.operands) = nearbyValue(random, visible);
}

void rollfuzz::insertRandomOp(Palette &palette, PlainIR &ir) {
  Random &random = palette.random;
  Place place = randomPlace(random, ir);
  if (place.block == kNone)
    return;
  OpSpec spec{palette.letter(), {palette.state(), palette.fold()}};
  // The first letters are the ones that a target most often forbids.
  if (random.percent(40))
    spec.kind = random.oneOf({OpKind::A, OpKind::B});
  spec.traits.note = random.percent(20) ? random.between(1, 3) : 0;
  spec.traits.calls = random.percent(palette.calls);
  spec.results =
      palette.typeList(drawWidth(palette, 8, random.oneOf({0, 1, 1, 1, 1, 2})));
  Ids visible = Scopes(ir).valuesAt(place);
  for (int count =
           visible.empty()
               ? 0
               : drawWidth(palette, 2, random.percent(80) + random.small(3));
       count > 0; --count)
    spec.operands.push_back(nearbyValue(random, visible));
  if (random.percent(palette.regions)) {
    spec.regionCount = 1 + random.percent(20);
    if (random.percent(palette.graphs))
      spec.kind = OpKind::Graph;
    else if (random.percent(palette.functions))
      spec = generateFunction(palette, spec.traits);
  } else if (!spec.results.empty() && random.percent(palette.casts)) {
    spec.kind = OpKind::Cast;
    spec.traits = {};
    if (spec.results.size() == 1 && random.percent(35))
      spec.results.push_back(spec.results.front());
    if (random.percent(60))
      continueCast(random, ir, visible, spec);
  } else if (random.percent(3)) {
    spec = {OpKind::Const, {palette.state()}, {}, palette.typeList(1)};
  }
  for (Id region : idsOf(ir.ops[ir.addOp(spec, place)].regions))
    fillRegion(palette, ir, region);
}

void rollfuzz::rewireRandomOp(Palette &palette, PlainIR &ir) {
  Random &random = palette.random;
  llvm::SmallVector<Id, 64> ops = ir.liveOps();
  Id op = random.oneOf(ops);
  Ids visible = Scopes(ir).valuesAt(ir.placeOf(op));
  if (visible.empty() || ir.ops[op].kind == OpKind::Const ||
      ir.ops[op].kind == OpKind::Func)
    return;
  Ids operands(ir.list(ir.ops[op].operands));
  if (operands.empty() || random.percent(50))
    operands.push_back(kNone);
  (operands.back() == kNone ? operands.back() : random.oneOf(operands)) =
      nearbyValue(random, visible);
  ir.ops[op].operands = ir.addList(operands);
}

PlainIR rollfuzz::generatePayload(Palette &palette) {
  Random &random = palette.random;
  PlainIR ir;
  do {
    ir = PlainIR::empty();
    ir.isLarge = palette.sizes.isLarge;
    OpSpec top{OpKind::Top, {palette.state()}};
    top.regionCount = 1;
    Id body = ir.ops[ir.addOp(top, {PlainIR::kOuterBlock})].regions.first;
    fillRegion(palette, ir, body);
    addNesting(palette, ir, body);
    int size = random.between(2, palette.sizes.ops);
    // Terminators count too, once there are many.
    for (int count = 0;
         count < size && static_cast<int>(ir.ops.size()) < size + 60; ++count)
      insertRandomOp(palette, ir);
    for (int count = 0; count < size; count += 2)
      rewireRandomOp(palette, ir);
  } while (!tidyPayload(ir));
  return ir;
}
