#include "src/edits/Source.h"

#include <algorithm>
#include <cctype>

using namespace rollfuzz::planter;

static bool startsWith(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}

static bool isWordCharacter(unsigned char c) { return isalnum(c) || c == '_'; }

/// The length of what starts `text` and is no token, or 0.
static size_t measureGap(std::string_view text) {
  if (startsWith(text, "#if MLIR_ENABLE_EXPENSIVE"))
    return text.find("#endif");
  if (startsWith(text, "//") || text.front() == '#')
    return std::min(text.find('\n'), text.size());
  if (startsWith(text, "/*"))
    return text.find("*/") + 2;
  return isspace(static_cast<unsigned char>(text.front())) ? 1 : 0;
}

static size_t measureToken(std::string_view text) {
  size_t size = 1;
  if (text.front() == '"' || text.front() == '\'') {
    while (size < text.size() && text[size] != text.front())
      size += text[size] == '\\' ? 2 : 1;
    return size + 1;
  }
  if (startsWith(text, "::") || startsWith(text, "->"))
    return 2;
  while (isWordCharacter(text.front()) && size < text.size() &&
         isWordCharacter(text[size]))
    ++size;
  return size;
}

Source::Source(std::string contents) : text(std::move(contents)) {
  for (size_t offset = 0; offset < text.size();) {
    std::string_view rest = std::string_view(text).substr(offset);
    size_t gap = measureGap(rest);
    if (gap == 0)
      tokens.push_back({offset, measureToken(rest)});
    offset += gap ? std::min(gap, rest.size()) : tokens.back().size;
  }
}

std::string_view Source::operator[](size_t token) const {
  if (token >= tokens.size())
    return "";
  return std::string_view(text).substr(tokens[token].offset,
                                       tokens[token].size);
}

bool Source::isJoined(size_t token) const {
  return token + 1 < size() &&
         tokens[token + 1].offset == tokens[token].offset + tokens[token].size;
}

std::string Source::spell(Tokens range) const {
  std::string result;
  for (size_t at = range.first; at < range.end; ++at) {
    if (at > range.first && (*this)[at - 1] != "(" && !isJoined(at - 1))
      result += ' ';
    result += (*this)[at];
  }
  return result;
}

size_t Source::skipBrackets(size_t opening) const {
  int depth = 0;
  do {
    std::string_view token = (*this)[opening++];
    depth += (token == "(" || token == "[" || token == "{") -
             (token == ")" || token == "]" || token == "}");
  } while (depth > 0 && opening < size());
  return opening;
}

std::optional<Tokens> Source::find(const std::string &snippet,
                                   Tokens range) const {
  Source wanted(snippet);
  for (size_t first = range.first; first + wanted.size() <= range.end;
       ++first) {
    size_t matched = 0;
    while (matched < wanted.size() &&
           (*this)[first + matched] == wanted[matched])
      ++matched;
    if (matched == wanted.size())
      return Tokens{first, first + matched};
  }
  return std::nullopt;
}

std::optional<Tokens> Source::findBody(const std::string &function) const {
  auto bodyOf = [&](const std::string &name,
                    Tokens range) -> std::optional<Tokens> {
    for (; auto found = find(name + "(", range); range.first = found->end) {
      size_t next = skipBrackets(found->end - 1);
      while ((*this)[next] == "const" || (*this)[next] == "override")
        ++next;
      if ((*this)[next] == "{")
        return Tokens{next + 1, skipBrackets(next) - 1};
    }
    return std::nullopt;
  };
  size_t scope = function.find("::");
  if (auto outside = bodyOf(function, {0, size()});
      outside || scope == std::string::npos)
    return outside;
  auto heading = find("class " + function.substr(0, scope) + " :", {0, size()});
  if (!heading)
    return std::nullopt;
  size_t opening = find("{", {heading->end, size()})->first;
  return bodyOf(function.substr(scope + 2), {opening, skipBrackets(opening)});
}

void Source::wrap(Tokens range, const std::string &before,
                  const std::string &after) {
  tokens[range.first].before += before;
  tokens[range.end - 1].after.insert(0, after);
}

void Source::hide(Tokens range) {
  for (size_t at = range.first; at < range.end; ++at) {
    tokens[at].isHidden = true;
    tokens[at].hidesGapBefore = at > range.first;
  }
}

std::string Source::render() const {
  std::string result;
  size_t copied = 0;
  for (const Token &token : tokens) {
    std::string gap = text.substr(copied, token.offset - copied);
    if (token.hidesGapBefore)
      gap.assign(std::count(gap.begin(), gap.end(), '\n'), '\n');
    result += gap + token.before +
              text.substr(token.offset, token.isHidden ? 0 : token.size) +
              token.after;
    copied = token.offset + token.size;
  }
  return result + text.substr(copied);
}
