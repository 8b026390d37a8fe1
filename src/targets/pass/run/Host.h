// The program whose passes are checked: upstream's mlir-opt, or a team's own.

#ifndef ROLLFUZZ_PASS_RUN_HOST_H
#define ROLLFUZZ_PASS_RUN_HOST_H

#include "src/oracle/FindingLog.h"

namespace llvm {
class MemoryBuffer;
} // namespace llvm

namespace mlir {
class DialectRegistry;
class MlirOptMainConfig;
} // namespace mlir

namespace rollfuzz::passes {

struct Tool;

struct Host {
  /// As a RUN line has it.
  std::string command;
  /// For mlir-opt's `--help`.
  std::string title;
  mlir::DialectRegistry *registry = nullptr;
  /// The absolute path of a team's own tool; empty for upstream's.
  std::string path;
  /// Starts to check the transform interpreter, and returns a function that
  /// counts the steps so far. Null in a program that cannot.
  std::function<size_t()> (*watchTransforms)(FindingLog &log,
                                             llvm::StringRef input) = nullptr;
  /// Set by a tool that has read its own input, and has its own config.
  const llvm::MemoryBuffer *input = nullptr;
  std::function<void(Tool &, mlir::MlirOptMainConfig &)> adjust;
};

/// A program links one definition. Its passes are registered on return.
const Host &host();

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_RUN_HOST_H
