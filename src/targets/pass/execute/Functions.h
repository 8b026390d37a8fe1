// Runs the functions of two texts of IR. That is done in the helper process,
// since a folder or a parser may crash.

#ifndef ROLLFUZZ_PASS_EXECUTE_FUNCTIONS_H
#define ROLLFUZZ_PASS_EXECUTE_FUNCTIONS_H

#include "src/semantics/Equivalence.h"
#include "src/targets/pass/run/Settings.h"

namespace rollfuzz::passes {

using semantics::FunctionResult;

/// An input, and what its functions mean.
class Original {
public:
  /// `settings` must have arguments that name no file.
  Original(std::string text, const Settings &settings);

  /// With `only`, just that function. `output` is empty if the passes failed.
  std::vector<FunctionResult> compareWith(llvm::StringRef output,
                                          llvm::StringRef only = "",
                                          llvm::StringRef suspect = "") const;
  /// `suspect` is as in `semantics::Comparison`.
  FunctionResult compareOne(llvm::StringRef output, llvm::StringRef name,
                            llvm::StringRef suspect = "") const;

  const std::string text;
  const Settings &settings;

private:
  /// What the reference pipeline makes of the text; empty if it fails.
  std::string lowered;
};

/// The argument that runs a pipeline, which may leave out
/// `builtin.module(...)`.
std::string flagForPipeline(llvm::StringRef pipeline);

/// The IR without its other functions. Its locations still name the lines of
/// `file`. Empty if that cannot be done.
std::string withOnlyFunction(llvm::StringRef text, llvm::StringRef file,
                             llvm::StringRef name);
/// The same for IR whose functions return the values that they dropped.
std::string withResultsExposed(llvm::StringRef text, llvm::StringRef file);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_EXECUTE_FUNCTIONS_H
