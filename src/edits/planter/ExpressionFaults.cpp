// The source is formatted, so spacing tells an operator from the same signs in
// a type.

#include "src/edits/planter/Planter.h"

#include <cctype>
#include <regex>

using namespace rollfuzz::planter;

namespace {
struct ExpressionWalk {
  Planter &planter;
  Source &source;
  const Function &function;
  const std::function<void(Tokens)> &lambda;

  /// The parts of `range` between its outermost `separator`s.
  std::vector<Tokens> split(Tokens range, const std::string &separator) const {
    std::vector<Tokens> parts{range};
    int angles = 0;
    for (size_t at = range.first; at < range.end;
         at = source.skipBrackets(at)) {
      angles +=
          source[at] == "<" && source.isJoined(at - 1) && source[at - 1] != "<";
      angles -= source[at] == ">" && angles > 0;
      size_t end = at + (separator == "&&" || separator == "||" ? 2 : 1);
      bool isSpaced = !source.isJoined(end - 1) &&
                      (separator == "," || !source.isJoined(at - 1));
      if (angles > 0 || !isSpaced || source.spell({at, end}) != separator)
        continue;
      parts.back().end = at;
      parts.push_back({end, range.end});
    }
    return parts;
  }

  /// By precedence, from the lowest.
  void walk(Tokens range) {
    range.first += source[range.first] == "return";
    range.end -= range.first < range.end && source[range.end - 1] == ";";
    for (std::string separator : {",", "=", "?", ":", "||", "&&"}) {
      std::vector<Tokens> parts = split(range, separator);
      if (parts.size() == 1)
        continue;
      if (separator == "?")
        negate(parts.front());
      for (Tokens part : parts) {
        if (separator == "||" || separator == "&&")
          dropHalf(part, separator);
        walk(part);
      }
      return;
    }
    for (size_t at = range.first; at < range.end;)
      at = walkBrackets(at);
  }

  size_t walkBrackets(size_t at) {
    size_t end = source.skipBrackets(at);
    Tokens inside{at + 1, end - 1};
    if (source[at] == "[" && source[end] == "(")
      return walkLambda(end);
    if (source[at] == "[" && source[end] == "{")
      return walkLambda(end);
    if (source[at] == "(" && isCall(at))
      for (Tokens argument : split(inside, ","))
        passDefault(argument, at);
    if (source[at] == "(" || source[at] == "{")
      walk(inside);
    return end;
  }

  size_t walkLambda(size_t at) {
    while (source[at] != "{")
      at = source.skipBrackets(at);
    size_t end = source.skipBrackets(at);
    lambda({at + 1, end - 1});
    return end;
  }

  std::string calleeOf(size_t opening) const {
    for (int angles = 0; source[--opening] == ">" || angles > 0;)
      angles += (source[opening] == ">") - (source[opening] == "<");
    return std::string(source[opening]);
  }

  /// A cast's argument is covered by whatever takes the cast.
  bool isCall(size_t opening) const {
    static const std::regex kPassesOn(
        "move|forward|isa|sizeof|decltype|.*cast(_or_null)?");
    if (!source.isJoined(opening - 1))
      return false;
    std::string callee = calleeOf(opening);
    return isalpha(callee.front()) && !std::regex_match(callee, kPassesOn);
  }

  void passDefault(Tokens argument, size_t opening) {
    static const std::regex kHasNoOther(
        R"(|[\[{"].*|.*\.\.\.|0|nullptr|std::nullopt|[A-Z]\w*\(\))");
    std::string text = source.spell(argument);
    if (std::regex_match(text, kHasNoOther))
      return;
    bool isFlag = text == "true" || text == "false";
    std::string fault = planter.add(
        function, "default",
        std::string("passes ") + (isFlag ? "the opposite" : "a default") +
            " for `" + text + "` to `" + calleeOf(opening) + "`");
    planter.faults.back().needsDefault = !isFlag;
    if (isFlag)
      return source.wrap(argument, "(" + fault + " != ", ")");
    source.wrap(argument,
                "::rollfuzz::orDefault<" +
                    std::to_string(planter.faults.size() - 1) + ">(",
                ")");
  }

  void negate(Tokens condition) {
    std::string fault = planter.add(
        function, "negate", "negates `" + source.spell(condition) + "`");
    source.wrap(condition, "(" + fault + " != bool(", "))");
  }

  void dropHalf(Tokens half, const std::string &joint) {
    std::string fault =
        planter.add(function, "half",
                    "drops `" + source.spell(half) + "` from an " + joint);
    source.wrap(half,
                joint == "&&" ? "(" + fault + " || (" : "(!" + fault + " && (",
                "))");
  }
};
} // namespace

void rollfuzz::planter::plantExpressionFaults(
    Planter &planter, const Function &function, Tokens expression,
    const std::function<void(Tokens)> &lambda) {
  ExpressionWalk{planter, planter.source, function, lambda}.walk(expression);
}
