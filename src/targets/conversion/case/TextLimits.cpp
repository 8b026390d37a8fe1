#include "src/targets/conversion/case/TextLimits.h"

#include "src/support/Files.h"
#include "src/targets/conversion/case/Case.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;

static constexpr std::array kForeignWords{
    "affine_map",     "affine_set", "array",  "dense",
    "dense_resource", "distinct",   "memref", "sparse",
    "strided",        "tensor",     "vector"};
/// Longer than any number in a case; MLIR would build an `i16000000` slowly.
static constexpr size_t kMaxDigits = 5;

Error rollfuzz::errorAt(StringRef file, unsigned line, const Twine &cause) {
  return makeError(file + ":" + Twine(line) + ": " + cause);
}

static bool isWordCharacter(char c) {
  return isAlnum(c) || c == '_' || c == '.';
}

/// The cause for which the word that starts `text` is refused, or nothing.
static std::string judgeWord(StringRef text) {
  StringRef word = text.take_while(isWordCharacter);
  if (is_contained(kForeignWords, word))
    return ("'" + word + "' is not part of the case format").str();
  if (word.ltrim("sui").take_while(isDigit).size() > kMaxDigits &&
      word.ltrim("sui0123456789").empty())
    return ("the number in '" + word.take_front(20) + "' is too large").str();
  if (word != "rollfuzz.case")
    return "";
  text = text.drop_front(word.size()).ltrim();
  unsigned version = 0;
  if (text.consume_front("version") &&
      !text.ltrim().take_while(isDigit).getAsInteger(10, version) &&
      version > kFormatVersion)
    return "format version " + utostr(version) +
           " is newer than this rollfuzz, which reads version " +
           utostr(kFormatVersion);
  return "";
}

/// The length of the string literal that starts `text`, within its line.
static size_t measureString(StringRef text) {
  size_t size = 1;
  while (size < text.size() && text[size] != '"' && text[size] != '\n')
    size += text[size] == '\\' ? 2 : 1;
  return size + 1;
}

Error rollfuzz::checkTextLimits(StringRef text, StringRef file) {
  if (text.size() > kMaxCaseBytes)
    return errorAt(file, 1 + text.take_front(kMaxCaseBytes).count('\n'),
                   "the case is larger than the limit of " +
                       Twine(kMaxCaseBytes) + " bytes");
  if (text.trim().empty())
    return errorAt(file, 1, "the file is empty");
  int depth = 0;
  for (StringRef rest = text; !rest.empty();) {
    size_t size = 1;
    std::string cause;
    char c = rest.front();
    if (rest.starts_with("//")) {
      size = rest.find_first_of("\r\n");
    } else if (c == '"') {
      size = measureString(rest);
    } else if (isWordCharacter(c) || c == '%' || c == '^') {
      size += rest.drop_front().take_while(isWordCharacter).size();
      cause = judgeWord(rest);
    } else if (c == '-' && rest.starts_with("->")) {
      size = 2;
    } else if (StringRef("([{<").contains(c)) {
      if (++depth > kMaxBracketDepth)
        cause = "brackets nest deeper than the limit of " +
                utostr(kMaxBracketDepth);
    } else if (StringRef(")]}>").contains(c)) {
      depth = std::max(depth - 1, 0);
    } else if (c == '#' && rest.size() > 1 && isDigit(rest[1])) {
      // The number of a result.
    } else if (!isSpace(c) && !StringRef(":=,@").contains(c)) {
      cause = isPrint(c) ? "unexpected character '" + std::string(1, c) + "'"
                         : "unexpected byte 0x" + toHex(rest.take_front());
    }
    if (!cause.empty())
      return errorAt(file, 1 + text.drop_back(rest.size()).count('\n'), cause);
    rest = rest.substr(size);
  }
  return Error::success();
}
