#include "src/targets/conversion/run/Transcript.h"

#include "src/alloc/Pool.h"
#include "src/support/Names.h"
#include "src/targets/conversion/case/Printer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace rollfuzz;

static bool isNullOrFreed(Address object) {
  return !object || Pool::get().isFreed(object);
}

void Transcript::addLines(Observable aspect, StringRef text) {
  for (StringRef line : llvm::split(text.rtrim(), '\n'))
    lines->push_back(nameIn(kObservableNames, aspect) + (": " + line.str()));
}

std::string Transcript::describe(Operation *op) const {
  if (isNullOrFreed(op))
    return "no live op";
  if (size_t id = bound.idOf(op); id < bound.model.ops.size())
    return opName(bound.model, id);
  return llvm::formatv("a new {0} at {1}", op->getName(), op->getLoc());
}

std::string Transcript::describe(Block *block) const {
  if (isNullOrFreed(block))
    return "no live block";
  size_t id = bound.idOf(block);
  return id < bound.model.blocks.size() ? blockName(bound.model, id)
                                        : "a new block";
}

std::string Transcript::describe(ValueRange values, int depth) const {
  // Casts may form a cycle, and each may have many inputs.
  constexpr int kDeepest = 3;
  SmallVector<std::string> texts;
  for (Value value : values) {
    if (isNullOrFreed(value.getImpl())) {
      texts.emplace_back("no live value");
      continue;
    }
    std::string text = "a new argument";
    if (size_t id = bound.idOf(value.getImpl()); id < bound.model.values.size())
      text = valueName(bound.model, id);
    else if (auto result = dyn_cast<OpResult>(value))
      text = llvm::formatv(
          "{0}({1})#{2}", result.getOwner()->getName().stripDialect(),
          depth < kDeepest && result.getResultNumber() == 0
              ? describe(result.getOwner()->getOperands(), depth + 1)
              : "...",
          result.getResultNumber());
    texts.push_back(llvm::formatv("{0}: {1}", text, value.getType()));
  }
  return llvm::join(texts, ", ");
}

std::string Transcript::describe(Diagnostic &diagnostic) {
  std::string text =
      llvm::formatv("{0}: {1}", diagnostic.getLocation(), diagnostic.str());
  for (Diagnostic &note : diagnostic.getNotes())
    text += "\nnote: " + describe(note);
  return text;
}

std::string Transcript::print(Operation *root) {
  std::string text;
  llvm::raw_string_ostream out(text);
  root->print(
      out,
      OpPrintingFlags().printGenericOpForm().enableDebugInfo().useLocalScope());
  return text;
}
