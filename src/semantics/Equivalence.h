// Runs each function of a module before and after a change, and compares.
//
// A difference proves that the change is wrong, if the interpreter is right.
// Agreement proves nothing beyond the arguments that were tried. A trial in
// which the source is undefined is left out, and so is each scalar of its
// results that is poison or that the documentation leaves open.

#ifndef ROLLFUZZ_SEMANTICS_EQUIVALENCE_H
#define ROLLFUZZ_SEMANTICS_EQUIVALENCE_H

#include <string>
#include <tuple>
#include <vector>

namespace mlir {
class Operation;
} // namespace mlir

namespace rollfuzz::semantics {

inline constexpr const char *kShowsNothing =
    "it gives no result, and takes no memref";

struct FunctionResult {
  enum Outcome : uint8_t { NotRun, Same, WrongValue, NewlyUndefined };

  bool differs() const { return outcome >= WrongValue; }

  /// With those of the modules around it.
  std::string name;
  Outcome outcome = NotRun;
  /// Why it was not run, or else how it was. It names nothing of the function.
  std::string reason;
  /// For a difference: the arguments and both results.
  std::vector<std::string> lines;
  /// What the suspect's operands have in each trial that differs, as a part of
  /// a signature. Empty if there is nothing special.
  std::string trigger;

  auto fields() { return std::tie(name, outcome, reason, lines, trigger); }
};

struct Comparison {
  /// If set, the name of the one function to run.
  std::string only;
  /// If set, the name of the op that is taken to be lowered wrongly.
  std::string suspect;
  /// The change may have given `index` 32 bits.
  bool mayNarrowIndex = false;
  /// It may hold a narrow integer in 32 bits, as the lowerings to SPIR-V do.
  bool widensIntegers = false;
  /// What the interpreter cannot run is compiled, and run in another process.
  bool mayCompile = false;
  /// Even what it can. This is for testing the one against the other.
  bool alwaysCompiles = false;

  auto fields() {
    return std::tie(only, suspect, mayNarrowIndex, widensIntegers, mayCompile);
  }
};

/// One result for each public function with a body in `before`.
std::vector<FunctionResult> compareFunctions(mlir::Operation *before,
                                             mlir::Operation *after,
                                             const Comparison &comparison);

/// Erases the other public functions that nothing uses. Gives the one named.
mlir::Operation *isolateFunction(mlir::Operation *root,
                                 const std::string &name);

} // namespace rollfuzz::semantics

#endif // ROLLFUZZ_SEMANTICS_EQUIVALENCE_H
