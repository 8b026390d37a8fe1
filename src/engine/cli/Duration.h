#ifndef ROLLFUZZ_ENGINE_CLI_DURATION_H
#define ROLLFUZZ_ENGINE_CLI_DURATION_H

#include "llvm/Support/CommandLine.h"

namespace rollfuzz {

/// Reads `90`, `90s`, `30m` or `1.5h` as seconds.
struct DurationParser : llvm::cl::parser<double> {
  using parser::parser;

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): as cl:: asks
  bool parse(llvm::cl::Option &option, llvm::StringRef, llvm::StringRef text,
             double &seconds) {
    constexpr double kYear = 365 * 24 * 3600;
    llvm::StringRef number = text;
    int unit = number.consume_back("h")   ? 3600
               : number.consume_back("m") ? 60
                                          : 1;
    if (unit == 1)
      number.consume_back("s");
    if (number.getAsDouble(seconds) ||
        !(seconds > 0 && (seconds *= unit) <= kYear))
      return option.error("'" + text +
                          "' is no duration such as 90s, 30m or 2h");
    return false;
  }
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_CLI_DURATION_H
