#include "src/oracle/Capture.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace rollfuzz;

/// The IR is read under ASan, but the writing of facts need not be checked.
[[gnu::flatten, clang::no_sanitize("address")]] static void
addFact(Facts &facts, Aspect aspect, uint32_t index, Address subject,
        Address value) {
  facts.push_back({aspect, index, subject, value});
}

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

void rollfuzz::captureTree(Operation *op, Facts &facts) {
  captureOp(op, facts);
  for (Region &region : op->getRegions()) {
    uint32_t blockIndex = 0;
    for (Block &block : region) {
      addFact(facts, Aspect::Block, blockIndex++, &region, &block);
      captureTypes(&block, block.getArguments(), facts);
      uint32_t opIndex = 0;
      for (Operation &nested : block) {
        addFact(facts, Aspect::Op, opIndex++, &block, &nested);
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
