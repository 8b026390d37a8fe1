// One run of a tool, in a child process, so that a crash is only a result.

#ifndef ROLLFUZZ_PASSES_RUN_H
#define ROLLFUZZ_PASSES_RUN_H

#include "src/passes/Plan.h"
#include "src/passes/Tool.h"

namespace rollfuzz::passes {

RunResult runInChild(const Tool &tool, llvm::MemoryBufferRef input,
                     const Plan &plan);

/// Runs the tool in this process with nothing watching, and returns its status.
int runUnchecked(const Tool &tool, llvm::MemoryBufferRef input);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASSES_RUN_H
