#include "src/oracle/Capture.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace rollfuzz;

static void captureTypes(Address owner, ValueRange values, Facts &facts) {
  uint32_t index = 0;
  for (Value value : values)
    facts.push_back(
        {Aspect::Type, index++, owner, value.getType().getAsOpaquePointer()});
}

void rollfuzz::captureOp(Operation *op, Facts &facts) {
  facts.push_back({Aspect::Location, 0, op, op->getLoc().getAsOpaquePointer()});
  facts.push_back({Aspect::Attributes, 0, op,
                   op->getRawDictionaryAttrs().getAsOpaquePointer()});
  if (op->getPropertiesStorageSize())
    facts.push_back({Aspect::Properties, 0, op,
                     llvm::bit_cast<Address>(size_t{op->hashProperties()})});
  uint32_t index = 0;
  for (OpOperand &operand : op->getOpOperands())
    facts.push_back({Aspect::Operand, index++, op, operand.get().getImpl()});
  index = 0;
  for (BlockOperand &successor : op->getBlockOperands())
    facts.push_back({Aspect::Successor, index++, op, successor.get()});
  captureTypes(op, op->getResults(), facts);
}

void rollfuzz::captureTree(Operation *op, Facts &facts) {
  captureOp(op, facts);
  for (Region &region : op->getRegions()) {
    uint32_t blockIndex = 0;
    for (Block &block : region) {
      facts.push_back({Aspect::Block, blockIndex++, &region, &block});
      captureTypes(&block, block.getArguments(), facts);
      uint32_t opIndex = 0;
      for (Operation &nested : block) {
        facts.push_back({Aspect::Op, opIndex++, &block, &nested});
        captureTree(&nested, facts);
      }
    }
  }
}

std::string rollfuzz::showFact(const Fact &fact) {
  if (fact.aspect == Aspect::Properties)
    return "whose hash is " +
           llvm::utohexstr(llvm::bit_cast<size_t>(fact.value) & 0xFFFF);
  std::string text;
  llvm::raw_string_ostream out(text);
  if (fact.aspect == Aspect::Type)
    out << Type::getFromOpaquePointer(fact.value);
  else
    out << Attribute::getFromOpaquePointer(fact.value);
  return text;
}
