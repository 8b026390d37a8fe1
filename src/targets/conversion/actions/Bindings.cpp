#include "src/targets/conversion/actions/Bindings.h"

#include "src/oracle/Subscriber.h"
#include "src/targets/conversion/case/Printer.h"

using namespace mlir;
using namespace rollfuzz;

template <typename Handle>
static void store(SmallVectorImpl<Handle> &handles, Id id, Handle handle) {
  if (handles.size() <= static_cast<size_t>(id))
    handles.resize(id + 32);
  handles[id] = handle;
}

Region &Bindings::region(Id id) const {
  Id owner = model.regions[id].op;
  return op(owner)->getRegion(id - model.ops[owner].regions.first);
}

SmallVector<Value> Bindings::valuesOf(ArrayRef<Id> valueIds) const {
  return llvm::map_to_vector(valueIds, [&](Id id) { return value(id); });
}

Block::iterator Bindings::iterator(Place place) const {
  return place.before == kNone ? block(place.block)->end()
                               : op(place.before)->getIterator();
}

Region::iterator Bindings::iterator(Id regionId, Id beforeBlock) const {
  return beforeBlock == kNone ? region(regionId).end()
                              : block(beforeBlock)->getIterator();
}

Id Bindings::idOf(Address address) const {
  auto found = ids.find(address);
  return found == ids.end() ? kNone : found->second;
}

std::string Bindings::nameOf(Address address) const {
  return names.lookup(address);
}

void Bindings::nameObject(Address address, const std::string &name) {
  names[address] = name;
  // An op's results share its object, which keeps the name given to it last.
  objectNames[Pool::get().serialAt(address)] = name;
}

void Bindings::bindValues(Span span, ValueRange real) {
  for (auto [id, value] : llvm::zip(idsOf(span), real)) {
    store(values, id, value);
    ids[value.getImpl()] = id;
    if (keepsNames)
      nameObject(value.getImpl(), valueName(model, id));
  }
}

void Bindings::bindOp(Id id, Operation *real) {
  // The address may also have been that of a result.
  if (auto [entry, isNew] = ids.try_emplace(real, id); !isNew)
    if (size_t old = std::exchange(entry->second, id);
        old < ops.size() && ops[old] == real)
      emit(events::OpSuperseded{static_cast<Id>(old)});
  store(ops, id, real);
  opHistory.push_back(real);
  bindValues(model.ops[id].results, real->getResults());
  if (!keepsNames)
    return;
  nameObject(real, opName(model, id));
  for (Region &nested : real->getRegions())
    names[&nested] = "a region of " + opName(model, id);
}

void Bindings::bindBlock(Id id, Block *real) {
  store(blocks, id, real);
  ids[real] = id;
  bindValues(model.blocks[id].arguments, real->getArguments());
  if (keepsNames)
    nameObject(real, blockName(model, id));
}

void Bindings::bindView(Id id, Value real) { store(values, id, real); }

void Bindings::bindTree(Id id, Operation *real) {
  bindOp(id, real);
  for (Id nested : idsOf(model.ops[id].regions))
    bindNewBlocks(nested, /*firstNew=*/0, /*contents=*/true);
}

void Bindings::bindNewBlocks(Id id, Id firstNew, bool contents) {
  for (auto [blockId, real] : llvm::zip(model.blocksIn(id), region(id))) {
    if (blockId < firstNew)
      continue;
    bindBlock(blockId, &real);
    if (contents)
      for (auto [opId, nested] : llvm::zip(model.opsIn(blockId), real))
        bindTree(opId, &nested);
  }
}

void Bindings::bindForeign(Operation *real, const std::string &name) {
  ids.erase(real);
  if (keepsNames)
    nameObject(real, name);
  for (OpResult result : real->getResults()) {
    Address address = Value(result).getImpl();
    ids.erase(address);
    if (keepsNames)
      names[address] =
          real->getNumResults() == 1
              ? name
              : name + "#" + std::to_string(result.getResultNumber());
  }
}

Region &Bindings::addOwnedRegion() {
  Region *added = owned.emplace_back(new (regionStorage) Region());
  if (keepsNames)
    names[added] = "a region that the pass owns";
  return *added;
}

Operation *Bindings::buildOp(Id id, Value placeholder) {
  OpSpec spec = model.specOf(id);
  OperationState state = dialect.stateFor(spec);
  state.operands.assign(spec.operands.size(), placeholder);
  for (Id successor : spec.successors)
    state.addSuccessors(block(successor));
  Operation *real =
      Operation::create(state.location, state.name, state.types, state.operands,
                        std::move(state.attributes), state.getRawProperties(),
                        state.successors, spec.regionCount);
  bindOp(id, real);
  for (Id nested : idsOf(model.ops[id].regions)) {
    Ids nestedBlocks = model.blocksIn(nested);
    for (Id blockId : nestedBlocks) {
      Block &added = region(nested).emplaceBlock();
      for (Id argument : idsOf(model.blocks[blockId].arguments))
        added.addArgument(dialect.typeOf(model.values[argument].type),
                          dialect.locationOf(model.values[argument].location));
      bindBlock(blockId, &added);
    }
    for (Id blockId : nestedBlocks)
      for (Id opId : model.opsIn(blockId))
        block(blockId)->push_back(buildOp(opId, placeholder));
  }
  return real;
}

Operation *Bindings::build(Value placeholder) {
  Operation *top =
      buildOp(model.blocks[PlainIR::kOuterBlock].firstOp, placeholder);
  for (Id id : model.liveOps())
    for (auto [index, operand] :
         llvm::enumerate(model.list(model.ops[id].operands)))
      op(id)->setOperand(index, value(operand));
  return top;
}
