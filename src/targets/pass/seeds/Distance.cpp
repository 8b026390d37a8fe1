#include "src/targets/pass/seeds/Distance.h"

#include "src/support/Files.h"
#include "src/targets/pass/generate/Mutations.h"
#include "src/targets/pass/run/Text.h"
#include "src/targets/pass/seeds/Sources.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

/// Each op as its name, its attributes and its types.
static StringSet<> describeOps(mlir::Operation *root) {
  StringSet<> described;
  for (mlir::Operation *op : mutableOpsIn(root)) {
    if (op->hasTrait<mlir::OpTrait::IsTerminator>() &&
        op->getNumSuccessors() == 0)
      continue;
    std::string text;
    raw_string_ostream(text)
        << op->getName() << ' ' << op->getAttrDictionary()
        << mlir::FunctionType::get(op->getContext(), op->getOperandTypes(),
                                   op->getResultTypes());
    described.insert(text);
  }
  return described;
}

static OwnedIR parseIfValid(StringRef text) {
  return expectedToOptional(parseIR(text, "case", sharedContext()))
      .value_or(nullptr);
}

std::string passes::describeDistance(StringRef ir) {
  std::vector<std::string> files = listSeedFiles();
  OwnedIR found = files.empty() ? nullptr : parseIfValid(ir);
  StringSet<> own = found ? describeOps(found.get()) : StringSet<>();
  if (own.empty())
    return "";
  auto countNamedIn = [&](StringRef text) -> size_t {
    return count_if(own.keys(), [&](StringRef op) {
      return text.contains(op.split(' ').first);
    });
  };
  std::string nearest;
  // The ops that a function has as they are, and those that it has at all.
  std::pair<size_t, size_t> best;
  for (const std::string &file : files) {
    std::string text = expectedToOptional(readFile(file)).value_or("");
    size_t most = countNamedIn(text);
    OwnedIR seed = std::pair(most, most) > best ? parseIfValid(text) : nullptr;
    if (!seed)
      continue;
    std::vector<mlir::Operation *> parts = functionsIn(seed.get());
    if (parts.empty())
      parts = {seed.get()};
    for (mlir::Operation *part : parts) {
      StringSet<> theirs = describeOps(part);
      std::pair<size_t, size_t> score(
          count_if(own.keys(),
                   [&](StringRef op) { return theirs.contains(op); }),
          countNamedIn(join(theirs.keys(), " ")));
      if (score <= best)
        continue;
      best = score;
      nearest =
          part == seed.get()
              ? "the nearest seed"
              : "the seed @" + mlir::SymbolTable::getSymbolName(part).str();
    }
  }
  if (nearest.empty())
    return "no seed has any of its ops";
  return formatv(
      "of the case's {0} distinct ops, {1} has {2} exactly, and {3} more with "
      "other types or attributes",
      own.size(), nearest, best.first, best.second - best.first);
}
