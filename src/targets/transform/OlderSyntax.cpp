// Each such attribute gets a prefix, under which the parser lets it pass as one
// that is not the op's own, and loses that again in the IR.

#include "src/targets/transform/OlderSyntax.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace rollfuzz;

static constexpr StringLiteral kPrefix = "rollfuzz.own.";

static std::string addPrefixes(StringRef text, MLIRContext &context) {
  llvm::StringSet<> names;
  for (RegisteredOperationName op : context.getRegisteredOperations())
    if (op.getDialectNamespace() == "transform")
      for (StringAttr name : op.getAttributeNames())
        names.insert(name);
  std::string marked;
  // For each open bracket, whether it is a `{` that may hold attributes.
  SmallVector<bool> inBraces;
  char previous = ' ';
  for (StringRef token; !text.empty(); text = text.substr(token.size())) {
    token = text.starts_with("//") ? text.split('\n').first
            : text.starts_with("\"")
                ? text.take_front(text.drop_front().find('"') + 2)
                : text.take_while(
                      [](char c) { return llvm::isAlnum(c) || c == '_'; });
    if (token.empty())
      token = text.take_front();
    if (names.contains(token) && !inBraces.empty() && inBraces.back() &&
        (previous == '{' || previous == ',') &&
        StringRef("=,}").contains(
            text.substr(token.size()).ltrim().take_front()))
      marked += kPrefix;
    marked += token;
    if (StringRef("([{").contains(token))
      inBraces.push_back(token == "{" && previous != '<');
    else if (StringRef(")]}").contains(token) && !inBraces.empty())
      inBraces.pop_back();
    if (!llvm::isSpace(token.front()) && !token.starts_with("//"))
      previous = token.front();
  }
  return marked;
}

OwningOpRef<ModuleOp> handles::parseOlderSyntax(StringRef text,
                                                MLIRContext &context) {
  auto module = parseSourceString<ModuleOp>(
      addPrefixes(text, context), {&context, /*verifyAfterParse=*/false},
      "case");
  if (!module)
    return nullptr;
  AttrTypeReplacer restorer;
  restorer.addReplacement([](StringAttr name) {
    StringRef bare = name.getValue();
    return bare.consume_front(kPrefix)
               ? StringAttr::get(name.getContext(), bare)
               : name;
  });
  module->walk([&](Operation *op) {
    // What was written comes last, and so overrules a default value.
    DictionaryAttr written = op->getDiscardableAttrDictionary();
    op->setDiscardableAttrs(DictionaryAttr::get(&context));
    for (DictionaryAttr attributes : {op->getAttrDictionary(), written})
      op->setAttrs(cast<DictionaryAttr>(restorer.replace(attributes)));
  });
  return succeeded(verify(*module)) ? std::move(module) : nullptr;
}
