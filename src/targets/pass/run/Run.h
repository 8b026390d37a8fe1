// One run of a tool. A checked run is in a child process, so that a crash is
// only a result.

#ifndef ROLLFUZZ_PASS_RUN_RUN_H
#define ROLLFUZZ_PASS_RUN_RUN_H

#include "src/targets/pass/run/Tool.h"
#include "src/targets/pass/track/Plan.h"

namespace rollfuzz::passes {

/// In a fresh process, which is the run that findings are reported from.
RunResult runInChild(const Tool &tool, llvm::MemoryBufferRef input,
                     const Plan &plan);

/// Many times as fast, in the helper process. What earlier runs have left in
/// the MLIR context and in static variables may change the result.
RunResult runHastily(llvm::ArrayRef<std::string> arguments,
                     llvm::MemoryBufferRef input, const Plan &plan);

/// The first error that keeps the input from the passes, with its file and
/// line. Empty if there is none, or if `--verify-diagnostics` expects it.
std::string findInputError(const Tool &tool, llvm::MemoryBufferRef input);

/// What `work` returns in a child process. If that process ends some other way,
/// the error is the first line that it printed.
llvm::Expected<std::string> runApart(llvm::function_ref<std::string()> work);

/// Makes the text this process's standard input.
void readFromMemory(llvm::StringRef input);

/// Runs the tool in this process with nothing watching, and returns its status.
int runUnchecked(const Tool &tool, llvm::MemoryBufferRef input);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_RUN_RUN_H
