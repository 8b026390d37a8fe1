#include "src/driver/track/Capture.h"

#include "src/alloc/Pool.h"
#include "src/driver/probe/EntryList.h"

#include "mlir/IR/Operation.h"

using namespace mlir;
using namespace rollfuzz;

static void captureTypes(Address owner, ValueRange values, Facts &facts) {
  uint32_t index = 0;
  for (Value value : values)
    addFact(facts, Aspect::Type, index++, owner,
            value.getType().getAsOpaquePointer());
}

void rollfuzz::captureOp(Operation *op, Facts &facts) {
  addFact(facts, Aspect::Location, 0, op, op->getLoc().getAsOpaquePointer());
  addFact(facts, Aspect::Attributes, 0, op,
          op->getRawDictionaryAttrs().getAsOpaquePointer());
  if (op->getPropertiesStorageSize())
    addFact(facts, Aspect::Properties, 0, op,
            llvm::bit_cast<Address>(size_t{op->hashProperties()}));
  uint32_t index = 0;
  for (OpOperand &operand : op->getOpOperands())
    addFact(facts, Aspect::Operand, index++, op, operand.get().getImpl());
  index = 0;
  for (BlockOperand &successor : op->getBlockOperands())
    addFact(facts, Aspect::Successor, index++, op, successor.get());
  captureTypes(op, op->getResults(), facts);
}

namespace {
struct Walk {
  template <typename Node>
  void addPlace(Aspect aspect, Node *node, Address parent) {
    addFact(facts, aspect, Fact::kParent, node, parent);
    Node *previous = parent ? node->getPrevNode() : nullptr;
    while (previous && extent.leavesOut(previous))
      previous = previous->getPrevNode();
    addFact(facts, aspect, Fact::kPrevious, node, previous);
  }

  void addTree(Operation *op) {
    captureOp(op, facts);
    for (Region &region : op->getRegions()) {
      uint32_t blockIndex = 0;
      for (Block &block : region) {
        if (opsLeft == 0)
          return;
        if (extent.leavesOut(&block))
          continue;
        addFact(facts, Aspect::Block, blockIndex++, &region, &block);
        captureTypes(&block, block.getArguments(), facts);
        addOpsOf(block);
      }
    }
  }

  void addOpsOf(Block &block) {
    uint32_t index = 0;
    for (Operation &op : block) {
      if (opsLeft == 0)
        return;
      if (extent.leavesOut(&op))
        continue;
      --opsLeft;
      addFact(facts, Aspect::Op, index++, &block, &op);
      addTree(&op);
    }
  }

  const Extent &extent;
  Facts &facts;
  size_t opsLeft = 0;
};
} // namespace

void rollfuzz::captureIR(const Extent &extent, Facts &facts) {
  facts.clear();
  Walk walk{extent, facts};
  for (auto [op, nestedOps] : extent.ops) {
    walk.addPlace(Aspect::Op, op, op->getBlock());
    walk.opsLeft = nestedOps;
    walk.addTree(op);
  }
  for (Block *block : extent.blocks) {
    walk.addPlace(Aspect::Block, block, block->getParent());
    captureTypes(block, block->getArguments(), facts);
  }
}

void rollfuzz::captureTables(const Extent &extent, Driver driver,
                             DriverState &state) {
  if (extent.entries.empty())
    return driver.capture(state);
  static EntryList entries;
  entries.clear();
  for (const Entry &query : extent.entries)
    if (std::optional<Entry> entry = driver.find(query.table, query.key))
      entries.add(entry->table, entry->key, entry->value);
  entries.sortInto(state);
  state.stepCount = driver.stepCount();
}

/// A fact has only their hash, so only an op's present ones can be shown.
static void printProperties(llvm::raw_ostream &out, const Fact &fact) {
  const Pool &pool = Pool::get();
  Serial serial = pool.serialAt(fact.subject);
  Operation *op = serial != kNoSerial && pool.allObjects()[serial].live
                      ? pool.allObjects()[serial].as<Operation>()
                      : nullptr;
  if (op != fact.subject ||
      size_t{op->hashProperties()} != llvm::bit_cast<size_t>(fact.value))
    out << "that it has since lost";
  else if (Attribute properties = op->getPropertiesAsAttribute())
    out << properties;
  else
    out << "{}";
}

std::string rollfuzz::showFact(const Fact &fact) {
  std::string text;
  llvm::raw_string_ostream out(text);
  if (fact.aspect == Aspect::Properties)
    printProperties(out, fact);
  else if (fact.aspect == Aspect::Type)
    out << Type::getFromOpaquePointer(fact.value);
  else
    out << Attribute::getFromOpaquePointer(fact.value);
  return text;
}
