// Finds the driver's functions, and sorts them into parts.

#include "src/edits/planter/Planter.h"

#include <regex>

using namespace rollfuzz::planter;

/// `heading` is all that comes before the function's opening brace.
static Function functionAt(const Source &source, Tokens heading,
                           const std::string &owner) {
  size_t opening = source.find("(", heading)->first;
  std::string name(source[opening - 1]);
  if (source[opening - 2] == "::" && source[opening - 3] != "mlir")
    name.insert(0, std::string(source[opening - 3]) + "::");
  else if (!owner.empty())
    name.insert(0, owner + "::");
  size_t next = source.skipBrackets(opening);
  return {name,
          {source[next] == ":" ? next + 1 : heading.end, heading.end},
          {heading.end + 1, source.skipBrackets(heading.end) - 1}};
}

static void addFunctions(const Source &source, Tokens scope,
                         const std::string &owner,
                         std::vector<Function> &functions) {
  size_t start = scope.first;
  for (size_t at = start; at < scope.end; at = source.skipBrackets(at)) {
    if (source[at] == ";")
      start = at + 1;
    if (source[at] != "{")
      continue;
    Tokens heading{start, at}, inside{at + 1, source.skipBrackets(at) - 1};
    start = inside.end + 1;
    std::optional<Tokens> keyword = source.find("class", heading);
    keyword = keyword ? keyword : source.find("struct", heading);
    if (source.find("namespace", heading))
      addFunctions(source, inside, "", functions);
    else if (source.find("(", heading))
      functions.push_back(functionAt(source, heading, owner));
    else if (keyword && !source.find("enum", heading))
      addFunctions(source, inside, std::string(source[keyword->end]),
                   functions);
  }
}

std::vector<Function> rollfuzz::planter::findFunctions(const Source &source) {
  std::vector<Function> all, wanted;
  addFunctions(source, {0, source.size()}, "", all);
  const std::regex onlyLogs("^log|::print$|::notifyMatchFailure$");
  for (const Function &function : all)
    if (!std::regex_search(function.name, onlyLogs))
      wanted.push_back(function);
  return wanted;
}

const char *rollfuzz::planter::partOf(const std::string &function) {
  // The first that matches counts.
  static const std::pair<std::regex, const char *> kParts[] = {
      {std::regex("PDL|pdll|FuncOp|FunctionOp|convertOpResultTypes"),
       "helpers"},
      {std::regex("Rewrite::|(Rewriter|reset|Current)State|Rewrites$|"
                  "SingleErase|notifyIRErased"),
       "undo and commit"},
      {std::regex("Signature|convertRegionTypes"), "signature conversion"},
      {std::regex("[mM]aterializ|reconcile|computeInsertPoint|Replacement"),
       "materializations"},
      {std::regex("TypeConverter|AttributeConversion"), "type converter"},
      {std::regex("ConversionTarget|LegalityCallbacks"), "conversion target"},
      {std::regex("Mapping|MapInfo|lookup|[rR]emap|DefiningOp|PureType|"
                  "ConversionPattern::"),
       "operand mapping"},
      {std::regex("ConversionPatternRewriter|ReplaceValue"), "rewriter"}};
  for (const auto &[names, part] : kParts)
    if (std::regex_search(function, names))
      return part;
  return "legalizer";
}
