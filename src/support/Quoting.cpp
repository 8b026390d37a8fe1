#include "src/support/Quoting.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

std::string rollfuzz::printable(StringRef text) {
  std::string valid = json::isUTF8(text) ? text.str() : json::fixUTF8(text);
  std::string result;
  for (StringRef rest = valid; !rest.empty(); rest = rest.drop_front()) {
    char c = rest.front();
    // U+0080 to U+009F are controls too, and one of them starts an escape.
    bool isWideControl = c == '\xC2' && rest.bytes_begin()[1] < 0xA0;
    if (isWideControl)
      rest = rest.drop_front();
    bool isControl = isASCII(c) && !isPrint(c) && c != '\n' && c != '\t';
    if (!rest.starts_with("\r\n"))
      result += isControl || isWideControl ? '?' : c;
  }
  return result;
}

static bool isPlainInShell(char c) {
  return isAlnum(c) || StringRef("_-+./:=,@").contains(c);
}

std::string rollfuzz::shellWord(StringRef text) {
  if (!text.empty() && all_of(text, isPlainInShell))
    return text.str();
  StringRef body = text.rtrim('\n');
  if (printable(body) == body && !body.contains('\n'))
    return "'" + join(split(text, '\''), "'\\''") + "'";

  // Not every shell has $'...'. A substitution drops the newlines at its end.
  std::string word = "\"$(printf -- '";
  raw_string_ostream out(word);
  for (unsigned char c : body)
    isPlainInShell(c) ? out << c : out << format("\\%03o", c);
  out << "')" << text.substr(body.size()) << '"';
  return word;
}
