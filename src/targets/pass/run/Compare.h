// Compares two outputs of a tool by what they compute.
//
// It looks through `unrealized_conversion_cast`, whose number and order may
// differ with no harm. A symbol that the input did not have is known by its
// first use, not by its name or place, since patterns number these.

#ifndef ROLLFUZZ_PASS_RUN_COMPARE_H
#define ROLLFUZZ_PASS_RUN_COMPARE_H

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace rollfuzz::passes {

struct Difference {
  std::string expected, found;
};

struct Comparison {
  llvm::StringRef input;
  /// What stands between the parts of an output, if it has several.
  llvm::StringRef marker;
  /// Whether a new symbol that nothing uses is a difference.
  bool countsUnusedSymbols;
};

std::optional<Difference> compareOutputs(llvm::StringRef expected,
                                         llvm::StringRef found,
                                         const Comparison &comparison);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_RUN_COMPARE_H
