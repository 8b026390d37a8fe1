// The passes that mlir-opt's arguments name, as flags or as a pipeline.

#ifndef ROLLFUZZ_PASS_RUN_PIPELINE_H
#define ROLLFUZZ_PASS_RUN_PIPELINE_H

#include "src/targets/pass/run/Tool.h"

namespace rollfuzz::passes {

inline constexpr llvm::StringLiteral kPipelineFlag = "--pass-pipeline=";

/// A tool that does what these arguments ask in one context, which is kept from
/// run to run. Null if they ask for more than passes on a module.
llvm::Expected<const Tool *>
findQuickTool(llvm::ArrayRef<std::string> arguments);

/// At any depth of nesting.
size_t countPasses(llvm::ArrayRef<std::string> arguments);

/// The same arguments, less the passes from `first` up to `end`.
std::vector<std::string> dropPasses(llvm::ArrayRef<std::string> arguments,
                                    size_t first, size_t end);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_RUN_PIPELINE_H
