#include "src/targets/conversion/export/Spelling.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::exporter;

std::string exporter::stringLiteral(StringRef text) {
  std::string literal;
  raw_string_ostream out(literal);
  out << '"';
  out.write_escaped(text) << '"';
  return literal;
}

std::string exporter::opLiteral(OpKind kind) {
  return stringLiteral(nameIn(kOpNames, kind));
}

std::string exporter::locationLiteral(int location) {
  return stringLiteral("op" + itostr(location));
}

std::string exporter::typeExpression(TypeKind type, StringRef builder) {
  std::string name = nameIn(kTypeNames, type);
  name[0] = toUpper(name[0]);
  return builder.str() + ".get" + name + "Type()";
}

std::string exporter::typeList(ArrayRef<TypeKind> types, StringRef builder) {
  return braced(types,
                [&](TypeKind type) { return typeExpression(type, builder); });
}

std::string exporter::commentLine(StringRef text) {
  std::string line = "// ";
  for (char c : text) {
    // A backslash, which a trigraph can spell too, would join the next line.
    if (isPrint(c) && c != '\\' && (c != '?' || line.back() != '?'))
      line += c;
    else
      line += "<" + toHex(StringRef(&c, 1)) + ">";
  }
  return StringRef(line).rtrim().str() + "\n";
}

/// The space at which to break a long line, or 0: of those after a comma or an
/// operator, one that is least deep in brackets, and then the last.
static size_t findBreak(StringRef line, size_t width) {
  size_t best = 0;
  int depth = 0, bestDepth = 0;
  bool quoted = false;
  for (size_t at = 1; at <= width; ++at) {
    char c = line[at - 1];
    quoted ^= c == '"';
    if (quoted)
      continue;
    depth += StringRef("({").contains(c) - StringRef(")}").contains(c);
    if (line[at] == ' ' && StringRef(",|").contains(c) &&
        (!best || depth <= bestDepth)) {
      best = at;
      bestDepth = depth;
    }
  }
  return best;
}

std::string exporter::wrapCode(StringRef code) {
  constexpr size_t kWidth = 80;
  std::string wrapped;
  while (!code.empty()) {
    auto [whole, rest] = code.split('\n');
    code = rest;
    std::string line = whole.str();
    std::string indent(whole.size() - whole.ltrim().size() + 4, ' ');
    while (line.size() > kWidth && !whole.contains("//")) {
      size_t at = findBreak(line, kWidth);
      if (!at)
        break;
      wrapped += line.substr(0, at) + "\n";
      line.replace(0, at + 1, indent);
    }
    wrapped += line + "\n";
  }
  return wrapped;
}
