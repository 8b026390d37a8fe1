// Follows one run of a case, and judges nothing: it keeps the run short, puts
// crashes and hangs down to a step, and writes what twins compare.

#ifndef ROLLFUZZ_TRANSFORM_RUNNER_H
#define ROLLFUZZ_TRANSFORM_RUNNER_H

#include "src/oracle/Traps.h"
#include "src/targets/transform/Model.h"
#include "src/targets/transform/Run.h"

namespace rollfuzz::handles {

class Runner : public Observer {
public:
  /// `root` was parsed from `text`, as the file `kCaseName`. What the script
  /// prints is added to `printed`.
  Runner(mlir::Operation *root, llvm::StringRef text,
         const RunSettings &settings, FindingLog &log, std::string &printed);
  ~Runner() override;

  /// The innermost step that has begun and not returned, or null.
  mlir::Operation *currentStep() const {
    return steps.empty() ? nullptr : steps.back();
  }
  bool isComparable() const {
    return !watch || (!watch->hasReported && !watch->usedInvalidHandle);
  }

  static constexpr llvm::StringLiteral kCaseName = "case";
  std::string bindings;

private:
  using State = mlir::transform::TransformState;

  mlir::DiagnosedSilenceableFailure runStep(State &state,
                                            mlir::Operation *step) override;
  bool hasDiverged() const { return watch && watch->hasReported; }
  void abandonIf(bool isTooLong);
  void requireSameScript();
  void enterStep();
  void trace(const llvm::Twine &line);
  void traceHandles(const State &state, mlir::ValueRange handles);
  std::string show(const State &state, mlir::Value handle);

  FindingLog &log;
  std::string &printed;
  const size_t textSize;
  const bool isPrimary, wantsOutput;
  Namer namer;
  /// As it was at the start.
  llvm::DenseSet<Serial> script;
  size_t freesSeen = Pool::get().releases().size(), stepsRun = 0;
  llvm::SmallVector<mlir::Operation *> steps;
  std::optional<HangTimer> timer;
  /// It is newer than this object, so it hands each step on to this one.
  std::optional<HandleWatch> watch;
  std::optional<Model> model;
};

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_RUNNER_H
