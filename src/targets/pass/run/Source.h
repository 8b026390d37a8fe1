// Finds the code at fault in a finding. That takes a further run and the
// symbolizer, so it is done only for a finding that will be read.

#ifndef ROLLFUZZ_PASS_RUN_SOURCE_H
#define ROLLFUZZ_PASS_RUN_SOURCE_H

#include "src/targets/pass/run/Check.h"

namespace rollfuzz::passes {

/// Fills in `source`, and the clue to the cause in `brokenSteps`. It corrects
/// the blame if the stack shows a callback where the driver seemed to be.
/// `tool` and `file` are those of the check that gave the finding.
void findSource(PassFinding &finding, const Tool &tool, llvm::StringRef file);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_RUN_SOURCE_H
