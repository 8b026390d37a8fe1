// Just enough of C++'s syntax to find functions, statements and conditions.

#ifndef ROLLFUZZ_EDITS_SOURCE_H
#define ROLLFUZZ_EDITS_SOURCE_H

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rollfuzz::planter {

/// From the first token up to, and not including, `end`.
struct Tokens {
  size_t first, end;
};

class Source {
public:
  /// Leaves out comments, directives and the expensive checks, which are off.
  explicit Source(std::string text);

  std::string_view operator[](size_t token) const;
  size_t size() const { return tokens.size(); }
  /// Whether the next token follows with no space.
  bool isJoined(size_t token) const;
  /// The tokens' text, on one line.
  std::string spell(Tokens range) const;

  /// The token after the bracket that closes the one at `opening`.
  size_t skipBrackets(size_t opening) const;
  /// The first place in `range` that has the tokens of `snippet`.
  std::optional<Tokens> find(const std::string &snippet, Tokens range) const;
  /// What is inside the braces of a function, such as `Class::method`, whether
  /// it is defined in its class or outside.
  std::optional<Tokens> findBody(const std::string &function) const;

  /// Of two wrappings of the same tokens, the first is the outer one.
  void wrap(Tokens range, const std::string &before, const std::string &after);
  /// Adds text after a token, outside the wrappings that it has so far.
  void append(size_t token, const std::string &after) {
    tokens[token].after += after;
  }
  /// Leaves the tokens out of the text, but not their wrappings.
  void hide(Tokens range);
  /// The text with every wrapping. It keeps the original's line numbers.
  std::string render() const;

private:
  struct Token {
    size_t offset, size;
    std::string before, after;
    bool isHidden = false, hidesGapBefore = false;
  };
  std::string text;
  std::vector<Token> tokens;
};

} // namespace rollfuzz::planter

#endif // ROLLFUZZ_EDITS_SOURCE_H
