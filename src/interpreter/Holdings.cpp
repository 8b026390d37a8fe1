// Built with -fno-access-control.

#include "src/interpreter/Holdings.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

bool Holdings::hasEntry(const State &state, Value handle) {
  const auto *frame = state.mappings.find(handle.getParentRegion());
  return frame != state.mappings.end() &&
         (frame->second->direct.contains(handle) ||
          frame->second->values.contains(handle) ||
          frame->second->params.contains(handle));
}

Entities Holdings::read(const State &state, Value handle) {
  Entities held;
  const auto *frame = state.mappings.find(handle.getParentRegion());
  if (frame == state.mappings.end())
    return held;
  llvm::append_range(held, frame->second->direct.lookup(handle));
  // A null marks an erased op until the list is compacted.
  llvm::erase(held, nullptr);
  for (Value value : frame->second->values.lookup(handle))
    held.push_back(value.getImpl());
  for (Attribute param : frame->second->params.lookup(handle))
    held.push_back(param.getAsOpaquePointer());
  return held;
}

void Holdings::track(Address entity) {
  Serial serial = Pool::get().serialAt(entity);
  if (serial != kNoSerial)
    tracked.insert(serial);
  mustLook |= Pool::get().isFreed(entity);
}

void Holdings::track(Operation *op) {
  namer.remember(op);
  track(Address{op});
}

void Holdings::track(Value value) {
  namer.remember(value);
  track(Address{value.getImpl()});
}

void Holdings::announce(Operation *op) {
  announced.insert(op);
  for (Value result : op->getResults())
    announced.insert(result.getImpl());
}

/// The IR went during the step, and stayed in a handle.
Signature Holdings::explainKept(Address freed, Sort sort,
                                Operation *step) const {
  const char *what = nameIn(kSortNames, sort);
  StringRef kind = namer.kindOfEntity(freed);
  if (announced.contains(freed))
    return {Oracle::Freed, what, "kept-after-notice"};
  if (kind.empty())
    return {Oracle::Freed, "block-argument", "never-tracked"};
  return {Oracle::Freed, what,
          "no-notice-from-" + step->getName().stripDialect() + "/" + kind};
}

void Holdings::catchUp(ArrayRef<const State *> states, Operation *step) {
  ArrayRef<Serial> frees = Pool::get().releases();
  for (Serial serial :
       frees.drop_front(std::exchange(freesSeen, frees.size()))) {
    freers[serial] = Label(step);
    mustLook |= tracked.contains(serial);
  }
  if (!std::exchange(mustLook, false))
    return;
  for (const State *state : states) {
    for (Region *region : llvm::make_first_range(state->mappings)) {
      for (auto &[handle, holding] : frames[region]) {
        Address freed = findFreed(read(*state, handle));
        if (freed && !holding.freed)
          holding.cause = explainKept(freed, sortOf(handle), step);
        holding.freed = freed;
      }
    }
  }
}

SmallVector<Value> Holdings::findHolders(const State &state,
                                         const Entities &entities) {
  SmallVector<Value> holders;
  if (entities.empty())
    return holders;
  DenseSet<Address> sought(entities.begin(), entities.end());
  for (Region *region : llvm::make_first_range(state.mappings))
    for (Value handle : llvm::make_first_range(frames[region]))
      if (llvm::any_of(read(state, handle),
                       [&](Address held) { return sought.contains(held); }))
        holders.push_back(handle);
  return holders;
}

SmallVector<Value> Holdings::findStale(Region *region) {
  SmallVector<Value> stale;
  for (const auto &[handle, holding] : frames[region])
    if (holding.freed)
      stale.push_back(handle);
  return stale;
}

std::string Holdings::describe(const std::string &holder, Sort sort,
                               Address freed) const {
  auto freer = freers.find(Pool::get().serialAt(freed));
  return holder + " holds freed IR: " + namer.nameOfEntity(sort, freed) +
         ", freed by " +
         (freer == freers.end() ? "something before the script began"
                                : namer.nameOfOp(freer->second));
}
