#include "src/targets/conversion/case/PlainIR.h"

#include "llvm/ADT/STLExtras.h"

#include <numeric>

using namespace rollfuzz;

Ids rollfuzz::idsOf(Span span) {
  Ids ids(span.size);
  std::iota(ids.begin(), ids.end(), span.first);
  return ids;
}

static constexpr int kBitsForType = 3;

PackedTypes::PackedTypes(llvm::ArrayRef<TypeKind> types) {
  for (TypeKind type : llvm::reverse(types))
    bits = bits << kBitsForType | (static_cast<uint32_t>(type) + 1);
}

Types PackedTypes::unpacked() const {
  Types types;
  for (uint32_t rest = bits; rest != 0; rest >>= kBitsForType)
    types.push_back(static_cast<TypeKind>(rest % (1 << kBitsForType) - 1));
  return types;
}

template <typename Node>
static void linkNode(std::vector<Node> &nodes, Id node, Id before, Id &first,
                     Id &last) {
  Id previous = before == kNone ? last : nodes[before].previous;
  nodes[node].previous = previous;
  nodes[node].next = before;
  (previous == kNone ? first : nodes[previous].next) = node;
  (before == kNone ? last : nodes[before].previous) = node;
}

template <typename Node>
static void unlinkNode(std::vector<Node> &nodes, Id node, Id &first, Id &last) {
  Id previous = nodes[node].previous, next = nodes[node].next;
  (previous == kNone ? first : nodes[previous].next) = next;
  (next == kNone ? last : nodes[next].previous) = previous;
}

PlainIR PlainIR::empty() {
  PlainIR ir;
  ir.regions.emplace_back();
  ir.addBlock({}, /*region=*/0);
  return ir;
}

void PlainIR::reserve(size_t count) {
  ops.reserve(count);
  blocks.reserve(count);
  regions.reserve(count);
  values.reserve(count);
  lists.reserve(count);
}

Span PlainIR::addList(llvm::ArrayRef<Id> ids) {
  Span span{static_cast<Id>(lists.size()), static_cast<int32_t>(ids.size())};
  Ids copy(ids); // `ids` may point into `lists`.
  lists.insert(lists.end(), copy.begin(), copy.end());
  return span;
}

static Span addValues(PlainIR &ir, llvm::ArrayRef<TypeKind> types, Id op,
                      Id block) {
  Span span{static_cast<Id>(ir.values.size()),
            static_cast<int32_t>(types.size())};
  for (auto [index, type] : llvm::enumerate(types))
    ir.values.push_back({type, Fate::Live, index % 2 == 1, op, block});
  return span;
}

Id PlainIR::addOp(const OpSpec &spec, Place place) {
  Id id = ops.size();
  PlainOp op{spec.kind, spec.traits, id};
  if (op.traits.location == kNone)
    op.traits.location = id;
  op.results = addValues(*this, spec.results, id, kNone);
  op.regions = {static_cast<Id>(regions.size()), spec.regionCount};
  regions.resize(regions.size() + spec.regionCount, {id});
  op.operands = addList(spec.operands);
  op.successors = addList(spec.successors);
  ops.push_back(op);
  moveOp(id, place);
  return id;
}

Id PlainIR::addBlock(llvm::ArrayRef<TypeKind> arguments, Id region, Id before) {
  Id id = blocks.size();
  blocks.push_back({id});
  blocks[id].arguments = addValues(*this, arguments, kNone, id);
  if (region != kNone)
    moveBlock(id, region, before);
  return id;
}

void PlainIR::unlinkOp(Id op) {
  if (ops[op].block == kNone)
    return;
  PlainBlock &block = blocks[ops[op].block];
  unlinkNode(ops, op, block.firstOp, block.lastOp);
  ops[op].block = kNone;
}

void PlainIR::moveOp(Id op, Place place) {
  unlinkOp(op);
  PlainBlock &block = blocks[place.block];
  linkNode(ops, op, place.before, block.firstOp, block.lastOp);
  ops[op].block = place.block;
}

void PlainIR::unlinkBlock(Id block) {
  if (blocks[block].region == kNone)
    return;
  PlainRegion &region = regions[blocks[block].region];
  unlinkNode(blocks, block, region.firstBlock, region.lastBlock);
  blocks[block].region = kNone;
}

void PlainIR::moveBlock(Id block, Id region, Id before) {
  unlinkBlock(block);
  linkNode(blocks, block, before, regions[region].firstBlock,
           regions[region].lastBlock);
  blocks[block].region = region;
}

namespace {
/// Copies structure first and then redirects uses, which may point forwards.
class Copier {
public:
  Copier(const PlainIR &from, PlainIR &to)
      : from(from), to(to), firstCopy(to.ops.size()),
        valueMap(from.values.size()), blockMap(from.blocks.size()) {
    std::iota(valueMap.begin(), valueMap.end(), 0);
    std::iota(blockMap.begin(), blockMap.end(), 0);
  }

  Id copyOp(Id op, Place place) {
    Id copy = to.addOp(from.specOf(op), place);
    mapValues(from.ops[op].results, to.ops[copy].results);
    for (int i = 0; i < from.ops[op].regions.size; ++i)
      copyRegion(from.ops[op].regions.first + i, to.ops[copy].regions.first + i,
                 kNone);
    return copy;
  }

  void copyRegion(Id source, Id region, Id before) {
    for (Id block : from.blocksIn(source)) {
      Span arguments = from.blocks[block].arguments;
      Id copy = to.addBlock(from.typesOf(idsOf(arguments)), region, before);
      blockMap[block] = copy;
      mapValues(arguments, to.blocks[copy].arguments);
      for (Id argument : idsOf(arguments))
        to.values[valueMap[argument]].location = from.values[argument].location;
      for (Id op : from.opsIn(block))
        copyOp(op, {copy});
    }
  }

  void redirectUses() {
    for (size_t op = firstCopy; op < to.ops.size(); ++op) {
      for (Id slot : idsOf(to.ops[op].operands))
        to.lists[slot] = valueMap[to.lists[slot]];
      for (Id slot : idsOf(to.ops[op].successors))
        to.lists[slot] = blockMap[to.lists[slot]];
    }
  }

private:
  void mapValues(Span original, Span copy) {
    std::iota(valueMap.begin() + original.first,
              valueMap.begin() + original.first + original.size, copy.first);
  }

  const PlainIR &from;
  PlainIR &to;
  size_t firstCopy;
  std::vector<Id> valueMap, blockMap;
};
} // namespace

Id PlainIR::copyOp(const PlainIR &from, Id op, Place place) {
  Copier copier(from, *this);
  Id copy = copier.copyOp(op, place);
  copier.redirectUses();
  return copy;
}

void PlainIR::copyRegion(const PlainIR &from, Id source, Id region, Id before) {
  Copier copier(from, *this);
  copier.copyRegion(source, region, before);
  copier.redirectUses();
}

PlainIR PlainIR::compacted() const {
  PlainIR result = empty();
  result.isLarge = isLarge;
  for (Id op : opsIn(kOuterBlock))
    result.copyOp(*this, op, {kOuterBlock});
  return result;
}

Id PlainIR::parentOf(Id op) const {
  Id block = ops[op].block;
  if (block == kNone || blocks[block].region == kNone)
    return kNone;
  return regions[blocks[block].region].op;
}

bool PlainIR::contains(Id outer, Id inner) const {
  while (inner != kNone && inner != outer)
    inner = parentOf(inner);
  return inner != kNone;
}

bool PlainIR::isInLiveIR(Id op) const {
  while (ops[op].block != kOuterBlock) {
    op = parentOf(op);
    if (op == kNone || ops[op].erased)
      return false;
  }
  return true;
}

bool PlainIR::isGraphRegion(Id region) const {
  Id op = regions[region].op;
  return op != kNone && ops[op].kind == OpKind::Graph;
}

Id PlainIR::terminatorOf(Id block) const {
  Id op = blocks[block].lastOp;
  while (op != kNone && ops[op].erased)
    op = ops[op].previous;
  return op != kNone && isTerminator(ops[op].kind) ? op : kNone;
}

OpSpec PlainIR::specOf(Id id) const {
  const PlainOp &op = ops[id];
  return {op.kind,
          op.traits,
          Ids(list(op.operands)),
          typesOf(idsOf(op.results)),
          Ids(list(op.successors)),
          op.regions.size};
}

Types PlainIR::typesOf(llvm::ArrayRef<Id> valueIds) const {
  Types types;
  for (Id value : valueIds)
    types.push_back(values[value].type);
  return types;
}

int32_t PlainIR::locationOf(Id value) const {
  Id op = values[value].op;
  return op == kNone ? values[value].location : ops[op].traits.location;
}

Ids PlainIR::opsIn(Id block) const {
  Ids result;
  for (Id op = blocks[block].firstOp; op != kNone; op = ops[op].next)
    result.push_back(op);
  return result;
}

Ids PlainIR::blocksIn(Id region) const {
  Ids result;
  for (Id at = regions[region].firstBlock; at != kNone; at = blocks[at].next)
    result.push_back(at);
  return result;
}

void PlainIR::walkBlock(Id block, llvm::function_ref<void(Id)> visit) const {
  for (Id op = blocks[block].firstOp; op != kNone; op = ops[op].next) {
    if (ops[op].erased)
      continue;
    visit(op);
    walkNested(op, visit);
  }
}

void PlainIR::walkNested(Id op, llvm::function_ref<void(Id)> visit) const {
  Span span = ops[op].regions;
  for (Id region = span.first; region < span.first + span.size; ++region)
    for (Id at = regions[region].firstBlock; at != kNone; at = blocks[at].next)
      walkBlock(at, visit);
}

llvm::SmallVector<Id, 64> PlainIR::liveOps() const {
  llvm::SmallVector<Id, 64> result;
  walkBlock(kOuterBlock, [&](Id op) { result.push_back(op); });
  return result;
}
