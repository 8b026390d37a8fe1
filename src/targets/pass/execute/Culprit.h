// Finds what has changed a function's results: first the pass, and then the
// pattern or folder without which the results are right.

#ifndef ROLLFUZZ_PASS_EXECUTE_CULPRIT_H
#define ROLLFUZZ_PASS_EXECUTE_CULPRIT_H

#include "src/protocol/Verdict.h"
#include "src/targets/pass/execute/Functions.h"

namespace rollfuzz::passes {

/// `seen` is how the function differs after all of the passes. With `reduces`,
/// the finding shows the smallest function that has the same culprit.
Finding blameWrongResult(const Original &input, llvm::StringRef file,
                         const FunctionResult &seen, bool reduces);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_EXECUTE_CULPRIT_H
