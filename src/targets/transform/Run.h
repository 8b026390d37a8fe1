// One run of the real transform interpreter on a case's text.

#ifndef ROLLFUZZ_TRANSFORM_RUN_H
#define ROLLFUZZ_TRANSFORM_RUN_H

#include "src/alloc/ReusePolicy.h"
#include "src/oracle/FindingLog.h"

#include "llvm/Support/Error.h"

namespace rollfuzz::handles {

/// Fails, with the file, line and cause, unless the text parses, verifies and
/// has an entry point.
llvm::Error checkSyntax(llvm::StringRef text, llvm::StringRef file);

struct RunSettings {
  bool expensiveChecks = true;
  /// The model follows only the run in which no address is reused.
  ReuseChoice reuse;
  bool wantsOutput = false;
  /// With the policy `OneClass`: the input is parsed into falling addresses.
  bool startsReversed = false;
};

/// What a run did, in words that name no address.
struct RunOutput {
  /// The diagnostics, what the script printed, and the final IR.
  std::string text;
  /// A line for each result of each step that ran no region.
  std::string bindings;
};

/// Gives the output, if it is wanted and the run reached its end with no
/// finding and no use of an invalid handle.
std::optional<RunOutput>
runScript(llvm::StringRef text, const RunSettings &settings, FindingLog &log);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_RUN_H
