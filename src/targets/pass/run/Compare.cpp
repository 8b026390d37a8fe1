#include "src/targets/pass/run/Compare.h"

#include "src/targets/pass/run/Text.h"
#include "src/targets/pass/run/Tool.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

#include <set>

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

using Lines = std::vector<std::string>;

/// Every word that follows an `@` or is quoted, which takes in all symbols.
static llvm::StringSet<> namesIn(StringRef text) {
  llvm::StringSet<> names;
  while (!(text = text.drop_until([](char c) {
            return c == '@' || c == '"';
          })).empty()) {
    bool isQuoted = text.front() == '"';
    text = text.drop_front();
    StringRef name = text.take_while([&](char c) {
      return isQuoted ? c != '"' && c != '\n'
                      : llvm::isAlnum(c) || StringRef("_$.-").contains(c);
    });
    names.insert(name);
    text = text.substr(name.size() + isQuoted);
  }
  return names;
}

namespace {
struct Outline {
  Lines lines;
  std::set<std::string> symbols;
};

class Outliner {
public:
  Outliner(Operation *root, const llvm::StringSet<> &inputNames) {
    root->walk([&](Operation *op) {
      auto name = op->getAttrOfType<StringAttr>("sym_name");
      if (name)
        symbols.insert(name.str());
      if (op != root && name && !inputNames.contains(name))
        newSymbols[name].push_back(op);
    });
    renamer.addReplacement([this](StringAttr name) -> Attribute {
      if (!newSymbols.contains(name))
        return name;
      used.insert(name);
      return StringAttr::get(name.getContext(), "new" + Twine(used.size() - 1));
    });
    addWhole(root);
  }

  Outline finish(bool countsUnusedSymbols) {
    // Defining one symbol may use another.
    for (size_t next = 0; next < used.size(); ++next)
      for (Operation *definition : newSymbols.lookup(used[next]))
        addWhole(definition);
    Lines unused;
    for (const auto &[name, definitions] : newSymbols)
      if (countsUnusedSymbols && !used.contains(name))
        unused.push_back(("an unused '" +
                          definitions.front()->getName().getStringRef() + "'")
                             .str());
    llvm::sort(unused);
    llvm::append_range(lines, unused);
    return {std::move(lines), std::move(symbols)};
  }

private:
  static bool isLookedThrough(Operation *op) {
    return isa<UnrealizedConversionCastOp>(op);
  }

  bool isSetAside(Operation *op) const {
    auto name = op->getAttrOfType<StringAttr>("sym_name");
    return isLookedThrough(op) || (name && newSymbols.contains(name));
  }

  /// Numbers are given at first mention, so a use may come before its value.
  std::string nameOf(const void *object, char sigil) {
    return sigil +
           llvm::utostr(
               numbers.try_emplace(object, numbers.size()).first->second);
  }

  std::string nameOf(Value value, int depth = 0) {
    constexpr int kLongestChain = 32;
    Operation *cast = value.getDefiningOp();
    if (!cast || !isLookedThrough(cast))
      return nameOf(value.getImpl(), '%');
    if (depth == kLongestChain)
      return "a cycle of casts";
    if (cast->getNumOperands() == 0)
      return "a cast of nothing";
    Lines inputs;
    for (Value input : cast->getOperands())
      if (std::string name = nameOf(input, depth + 1);
          inputs.empty() || inputs.back() != name)
        inputs.push_back(std::move(name));
    return llvm::join(inputs, "+");
  }

  template <typename Printable>
  const std::string &show(Printable item) {
    std::string &text = shown[item.getAsOpaquePointer()];
    if (text.empty())
      llvm::raw_string_ostream(text) << item;
    return text;
  }

  std::string define(ValueRange values) {
    Lines each;
    for (Value value : values)
      each.push_back(nameOf(value) + ": " + show(value.getType()));
    return llvm::join(each, ", ");
  }

  void addWhole(Operation *op) {
    std::string line = define(op->getResults());
    line += (line.empty() ? "" : " = ") + op->getName().getStringRef().str();
    for (Value operand : op->getOperands())
      line += " " + nameOf(operand);
    for (Block *successor : op->getSuccessors())
      line += " " + nameOf(successor, '^');
    if (DictionaryAttr attributes = op->getAttrDictionary();
        !attributes.empty())
      line += " " + show(renamer.replace(attributes));
    lines.push_back(std::move(line));
    for (Region &region : op->getRegions()) {
      for (Block &block : region) {
        lines.push_back(nameOf(&block, '^') + "(" +
                        define(block.getArguments()) + ")");
        for (Operation &nested : block)
          if (!isSetAside(&nested))
            addWhole(&nested);
      }
      lines.push_back("the end of a region of " +
                      op->getName().getStringRef().str());
    }
  }

  Lines lines;
  std::set<std::string> symbols;
  DenseMap<StringAttr, SmallVector<Operation *, 1>> newSymbols;
  SetVector<StringAttr> used;
  /// It remembers each answer, so a name is numbered once.
  AttrTypeReplacer renamer;
  DenseMap<const void *, size_t> numbers;
  DenseMap<const void *, std::string> shown;
};
} // namespace

/// Text that is no valid IR stands for itself.
static Outline outline(StringRef text, const llvm::StringSet<> &inputNames,
                       bool countsUnusedSymbols) {
  if (text.trim().empty())
    return {{"no output"}};
  std::unique_ptr<MLIRContext> fresh = makeContextIfResourcesIn(text);
  std::optional<OwnedIR> root = llvm::expectedToOptional(
      parseIR(text, "output", fresh ? *fresh : sharedContext()));
  if (root)
    return Outliner(root->get(), inputNames).finish(countsUnusedSymbols);
  Lines lines;
  for (StringRef line : llvm::split(text, '\n'))
    lines.push_back(line.trim().str());
  return {lines};
}

/// Long lines are cut down to the stretch where they part.
static Difference excerpt(StringRef expected, StringRef found) {
  constexpr size_t kWidth = 160;
  size_t common = std::mismatch(expected.begin(), expected.end(), found.begin(),
                                found.end())
                      .first -
                  expected.begin();
  auto cut = [&](StringRef line) {
    if (common < kWidth / 2)
      return line.take_front(kWidth).str() +
             (line.size() > kWidth ? "..." : "");
    return line.take_front(kWidth / 4).str() + " ... " +
           line.substr(common - kWidth / 4, kWidth * 3 / 4).str();
  };
  return {cut(expected), cut(found)};
}

static std::optional<Difference>
findRenamed(const Outline &expected, const Outline &found,
            const llvm::StringSet<> &inputNames) {
  for (const std::string &lost : expected.symbols) {
    auto next = found.symbols.lower_bound(lost);
    if (inputNames.contains(lost) && next != found.symbols.end() &&
        StringRef(*next).starts_with(lost) && *next != lost &&
        !expected.symbols.count(*next))
      return Difference{"the symbol @" + lost, "it is renamed to @" + *next};
  }
  return std::nullopt;
}

std::optional<Difference> passes::compareOutputs(StringRef expected,
                                                 StringRef found,
                                                 const Comparison &comparison) {
  if (expected == found)
    return std::nullopt;
  llvm::StringSet<> inputNames = namesIn(comparison.input);
  for (auto [first, second] :
       llvm::zip_longest(splitAt(expected, comparison.marker),
                         splitAt(found, comparison.marker))) {
    if (first == second)
      continue;
    Outline wanted =
        outline(first.value_or(""), inputNames, comparison.countsUnusedSymbols);
    Outline got = outline(second.value_or(""), inputNames,
                          comparison.countsUnusedSymbols);
    if (std::optional<Difference> renamed =
            findRenamed(wanted, got, inputNames))
      return renamed;
    for (auto [was, is] : llvm::zip_longest(wanted.lines, got.lines))
      if (was != is)
        return excerpt(was.value_or("nothing more"),
                       is.value_or("nothing more"));
  }
  return std::nullopt;
}
