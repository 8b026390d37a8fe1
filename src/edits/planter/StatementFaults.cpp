#include "src/edits/planter/Planter.h"

#include <cctype>
#include <regex>
#include <utility>

using namespace rollfuzz::planter;

/// The functions that undo and commit, and the legalizer's failure paths.
static bool isCore(const std::string &function) {
  static const std::regex kNames(
      ".*Rewrite::(rollback|commit)|"
      "ConversionPatternRewriterImpl::(resetState|undoRewrites)|"
      "ConversionPatternRewriter::cancelOpModification|"
      "OperationLegalizer::legalize(With(Fold|Pattern)|"
      "Pattern(Result|CreatedOperations|RootUpdates))|"
      "OperationConverter::(applyConversion|convertOperations)");
  return std::regex_match(function, kNames);
}

namespace {
/// Walks one function's statements, and plants faults in each.
class FunctionWalk {
public:
  FunctionWalk(Planter &planter, const Function &function)
      : planter(planter), source(planter.source), function(function),
        inCore(isCore(function.name)) {}

  /// `isWhole` for a function's own statements: its last return must stay.
  void walkAll(Tokens range, bool isWhole) {
    while (range.first < range.end)
      range.first = walk(range.first, isWhole);
  }

  void walkExpression(Tokens range) {
    plantExpressionFaults(planter, function, range, [&](Tokens body) {
      walkAll(body, /*isWhole=*/true);
    });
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
    if (token == "case" || token == "default")
      return source.find(":", {first, source.size()})->end;
    if (token == "do")
      return walkLoop({first, first + 1});
    if (token == "if" || token == "while" || token == "for" ||
        token == "switch")
      return walkControl(first);
    Tokens statement{first, pastSemicolon(first)};
    if (token == "assert" || token == "static_assert" || token == "using" ||
        token == "LLVM_DEBUG" || source[first + 1] == "void")
      return statement.end;
    // A function type would pass for a call.
    if (source.find("unique_function", statement))
      return statement.end;
    if (!isDeclaration(statement) && !(token == "return" && keepsReturn))
      drop(statement);
    walkExpression(statement);
    return statement.end;
  }

  size_t pastSemicolon(size_t at) const {
    while (source[at] != ";")
      at = source.skipBrackets(at);
    return at + 1;
  }

  size_t walkControl(size_t keyword) {
    bool isConstant = source[keyword + 1] == "constexpr";
    size_t opening = keyword + 1 + isConstant;
    size_t body = source.skipBrackets(opening);
    Tokens condition{opening + 1, body - 1};
    // A `while` has no room for a test after a declaration.
    if (!isConstant &&
        (source[keyword] == "if" ||
         (source[keyword] == "while" && !isDeclaration(condition))))
      negate(condition);
    if (!isConstant)
      walkExpression(condition);
    if (source[keyword] == "for" || source[keyword] == "while")
      return walkLoop({keyword, body});
    // What runs only with rollback off is no part of any rollback.
    bool isAboutMode =
        source.find("allowPatternRollback", condition).has_value();
    bool isNegative = source[condition.first] == "!";
    size_t end = walkOutsideCoreIf(isAboutMode && isNegative, body);
    if (source[keyword] != "if" || source[end] != "else")
      return end;
    return walkOutsideCoreIf(isAboutMode && !isNegative, end + 1);
  }

  size_t walkOutsideCoreIf(bool leaves, size_t first) {
    bool wasInCore = std::exchange(inCore, inCore && !leaves);
    size_t end = walk(first);
    inCore = wasInCore;
    return end;
  }

  size_t walkLoop(Tokens heading) {
    std::string fault =
        planter.add(function, "stop",
                    "stops `" + source.spell(heading) + "` after a round");
    source.wrap(heading, "{ int roundsDone = 0; ",
                " { if (" + fault + " && roundsDone++) break; ");
    size_t end = walk(heading.end);
    source.append(end - 1, " }");
    if (source[heading.first] == "do")
      end = pastSemicolon(end);
    source.append(end - 1, " }");
    return end;
  }

  /// A declaration has two names, or a type's punctuation and a name, in a row.
  bool isDeclaration(Tokens statement) const {
    std::string_view first = source[statement.first];
    if (first == "return" || first == "delete" || first == "operator" ||
        first == "*")
      return false;
    auto isName = [&](size_t at) { return isalpha(source[at].front()); };
    for (size_t at = statement.first;
         source[at] != "(" && source[at] != "=" && at + 1 < statement.end; ++at)
      if (isName(at + 1) &&
          (isName(at) || source[at] == "*" || source[at + 1] == "decltype" ||
           (source[at] == ">" && source.isJoined(at - 1)) ||
           (source[at] == "&" && source[at - 1] != "&")))
        return true;
    return false;
  }

  void drop(Tokens statement) {
    std::string fault = planter.add(
        function, "drop", "drops `" + source.spell(statement) + "`", inCore);
    source.wrap(statement, "{ if (!" + fault + ") ", " }");
  }

  void negate(Tokens condition) {
    std::string fault =
        planter.add(function, "negate",
                    "negates `" + source.spell(condition) + "`", inCore);
    if (!isDeclaration(condition))
      return source.wrap(condition, fault + " != bool(", ")");
    std::string variable(source[source.find("=", condition)->first - 1]);
    source.wrap(condition, "", "; " + fault + " != bool(" + variable + ")");
  }

  Planter &planter;
  Source &source;
  const Function &function;
  bool inCore;
};
} // namespace

void rollfuzz::planter::plantStatementFaults(Planter &planter,
                                             const Function &function) {
  FunctionWalk walk(planter, function);
  walk.walkExpression(function.initializers);
  walk.walkAll(function.body, /*isWhole=*/true);
}
