// Users' text stays text, on a terminal and in a shell.

#ifndef ROLLFUZZ_SUPPORT_QUOTING_H
#define ROLLFUZZ_SUPPORT_QUOTING_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace rollfuzz {

/// Valid UTF-8, with no control character other than tab and newline.
std::string printable(llvm::StringRef text);

/// The text as one printable word for a POSIX shell. It fits on one line,
/// unless the text ends with a newline.
std::string shellWord(llvm::StringRef text);

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_QUOTING_H
