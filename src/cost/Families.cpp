#include "src/cost/Families.h"

#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace rollfuzz;

static std::string writeInput(const Family &family, int size) {
  auto fill = [](std::string text, int number) {
    for (auto [sign, step] : {std::pair("$", 0), {"<<", -1}, {">>", 1}})
      text = llvm::join(llvm::split(text, sign), std::to_string(number + step));
    return "\n" + text;
  };
  std::string text = family.first, end;
  for (int number = 1; number <= size; ++number) {
    text += fill(family.repeated, number);
    end += family.closing;
  }
  return text + end + fill(family.last, size + 1);
}

OwningOpRef<ModuleOp> Family::parse(MLIRContext &context, int count) const {
  context.allowUnregisteredDialects();
  return parseSourceString<ModuleOp>(
      writeInput(*this, count),
      ParserConfig(&context, /*verifyAfterParse=*/false));
}
