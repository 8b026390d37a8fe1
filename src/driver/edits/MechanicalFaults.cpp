#include "src/driver/edits/Planter.h"

#include <algorithm>
#include <cctype>

using namespace rollfuzz::planter;

static constexpr const char *kFailurePaths[] = {
    "ConversionPatternRewriterImpl::resetState",
    "ConversionPatternRewriterImpl::undoRewrites",
    "ConversionPatternRewriter::cancelOpModification",
    "OperationLegalizer::legalizeWithFold",
    "OperationLegalizer::legalizeWithPattern",
    "OperationLegalizer::legalizePatternResult",
    "OperationLegalizer::legalizePatternCreatedOperations",
    "OperationLegalizer::legalizePatternRootUpdates",
    "OperationConverter::applyConversion",
    "OperationConverter::convertOperations",
};

namespace {
/// Walks one function's statements, and plants a fault in each.
class FunctionWalk {
public:
  FunctionWalk(Planter &planter, std::string function)
      : planter(planter), source(planter.source), name(std::move(function)) {
    name.replace(name.find("::"), 2, ".");
  }

  /// `isWhole` for a function's own statements: its last return must stay.
  void walkAll(Tokens range, bool isWhole) {
    while (range.first < range.end)
      range.first = walk(range.first, isWhole);
  }

private:
  /// Returns the token after the statement that starts at `first`.
  size_t walk(size_t first, bool keepsReturn = false) {
    std::string_view token = source[first];
    if (token == "{") {
      size_t end = source.skipBrackets(first);
      walkAll({first + 1, end - 1}, /*isWhole=*/false);
      return end;
    }
    if (token == "if" || token == "while" || token == "for")
      return walkControl(first);
    size_t end = first;
    while (source[end] != ";")
      end = source.skipBrackets(end);
    Tokens statement{first, end + 1};
    if (token == "assert" || token == "LLVM_DEBUG")
      return statement.end;
    if (!isDeclaration(statement) && !(token == "return" && keepsReturn))
      drop(statement);
    walkLambdas(statement);
    return statement.end;
  }

  size_t walkControl(size_t keyword) {
    size_t body = source.skipBrackets(keyword + 1);
    Tokens condition{keyword + 2, body - 1};
    if (source[keyword] != "for")
      negate(condition);
    // What runs only with rollback off is no part of any rollback.
    bool isAboutMode =
        source.find("allowPatternRollback", condition).has_value();
    bool isNegative = source[condition.first] == "!";
    size_t end = walkUnless(isAboutMode && isNegative, body);
    if (source[keyword] != "if" || source[end] != "else")
      return end;
    return walkUnless(isAboutMode && !isNegative, end + 1);
  }

  size_t walkUnless(bool skips, size_t first) {
    bool wasSkipping = skipping;
    skipping |= skips;
    size_t end = walk(first);
    skipping = wasSkipping;
    return end;
  }

  void walkLambdas(Tokens range) {
    for (; auto capture = source.find("[&](", range);
         range.first = capture->end) {
      size_t opening = source.skipBrackets(capture->end - 1);
      capture->end = source.skipBrackets(opening);
      if (source[opening] == "{")
        walkAll({opening + 1, capture->end - 1}, /*isWhole=*/true);
    }
  }

  /// A declaration has two names, or a type's punctuation and a name, in a row.
  bool isDeclaration(Tokens statement) const {
    std::string_view first = source[statement.first];
    if (first == "return" || first == "delete" || first == "operator")
      return false;
    auto isName = [&](size_t at) { return isalpha(source[at].front()); };
    for (size_t at = statement.first;
         source[at] != "(" && source[at] != "=" && at + 1 < statement.end; ++at)
      if (isName(at + 1) &&
          (isName(at) || source[at] == ">" || source[at] == "*" ||
           (source[at] == "&" && source[at - 1] != "&")))
        return true;
    return false;
  }

  void drop(Tokens statement) {
    if (skipping)
      return;
    std::string fault = planter.add(name + ".drop-" + std::to_string(++drops),
                                    "drops `" + source.spell(statement) + "`");
    source.wrap(statement, "{ if (!" + fault + ") ", " }");
  }

  void negate(Tokens condition) {
    if (skipping)
      return;
    std::string fault =
        planter.add(name + ".negate-" + std::to_string(++negations),
                    "negates `" + source.spell(condition) + "`");
    if (!isDeclaration(condition))
      return source.wrap(condition, fault + " != bool(", ")");
    std::string variable(source[source.find("=", condition)->first - 1]);
    source.wrap(condition, "", "; " + fault + " != bool(" + variable + ")");
  }

  Planter &planter;
  Source &source;
  std::string name;
  int drops = 0, negations = 0;
  bool skipping = false;
};
} // namespace

void rollfuzz::planter::plantMechanicalFaults(Planter &planter) {
  const Source &source = planter.source;
  std::vector<std::string> functions;
  for (size_t at = 0; at < source.size(); ++at) {
    std::string name(source[at + 1]);
    if (source[at] == "class" && source[at + 2] == ":" &&
        name.find("Rewrite") != std::string::npos)
      functions.insert(functions.end(),
                       {name + "::rollback", name + "::commit"});
  }
  functions.insert(functions.end(), std::begin(kFailurePaths),
                   std::end(kFailurePaths));
  for (const std::string &function : functions)
    if (std::optional<Tokens> body = source.findBody(function))
      FunctionWalk(planter, function).walkAll(*body, /*isWhole=*/true);
}
