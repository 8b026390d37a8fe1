// The host's passes, set up to run on one input after another.

#ifndef ROLLFUZZ_PASS_RUN_TOOL_H
#define ROLLFUZZ_PASS_RUN_TOOL_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBufferRef.h"

#include <functional>

namespace mlir {
class PassManager;
} // namespace mlir

namespace rollfuzz::passes {

struct Tool {
  using Instrument = llvm::function_ref<void(mlir::PassManager &)>;

  /// Parses, runs the passes on one thread, and prints. False if that fails.
  std::function<bool(llvm::MemoryBufferRef input, llvm::raw_ostream &output,
                     Instrument instrument)>
      run;
  std::vector<std::string> arguments;
  std::string inputPath = "-", outputPath = "-";
  /// Empty if the file is not split.
  std::string inputMarker, outputMarker;
  /// Those that its passes say they make. Only a quick tool knows them.
  std::vector<std::string> declaredDialects;
  bool readsInput = true;
};

/// Takes the arguments as mlir-opt does, and like it exits after `--help` or a
/// mistake. They are global, so a call with others spoils the tool before.
const Tool &toolForArguments(llvm::ArrayRef<std::string> arguments);

/// Puts the global options back as they were before that.
void forgetArguments();

/// The parts of a text between markers, as slices of it.
llvm::SmallVector<llvm::StringRef> splitAt(llvm::StringRef text,
                                           llvm::StringRef marker);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_RUN_TOOL_H
