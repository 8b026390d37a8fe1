#include "src/report/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace rollfuzz;

std::string rollfuzz::printable(StringRef text) {
  std::string result = json::isUTF8(text) ? text.str() : json::fixUTF8(text);
  for (char &c : result)
    if (isASCII(c) && !isPrint(c) && c != '\n' && c != '\t')
      c = '?';
  return result;
}

std::string rollfuzz::htmlText(StringRef text) {
  std::string result;
  raw_string_ostream out(result);
  printHTMLEscaped(printable(text), out);
  return result;
}

std::string rollfuzz::countText(uint64_t count) {
  return formatv("{0:N}", count);
}

std::string rollfuzz::durationText(double seconds) {
  auto [unit, name] = seconds >= 7200  ? std::pair(3600, " h")
                      : seconds >= 120 ? std::pair(60, " min")
                                       : std::pair(1, " s");
  std::string number = formatv("{0:f1}", seconds / unit);
  return StringRef(number).rtrim('0').rtrim('.').str() + name;
}

std::string rollfuzz::speedText(uint64_t cases, double seconds) {
  return seconds < 0.001 ? "-" : countText(cases / seconds);
}
