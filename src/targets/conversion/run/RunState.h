// What subscribers may read of the run in progress. Only the runner writes it.

#ifndef ROLLFUZZ_CONVERSION_RUN_RUNSTATE_H
#define ROLLFUZZ_CONVERSION_RUN_RUNSTATE_H

#include "src/driver/probe/Probe.h"
#include "src/support/Version.h"
#include "src/targets/conversion/actions/Planner.h"
#include "src/targets/conversion/case/Roots.h"
#include "src/targets/conversion/run/Run.h"
#include "src/targets/conversion/run/Trace.h"

namespace rollfuzz {

/// The `Step::origin` of a step that the driver logged outside any call. That
/// of any other is its `CallKind`.
inline constexpr int kDriverOrigin = -1;

/// An attempt in progress.
struct Try {
  Id root;
  int pattern;
  const PatternRecipe *recipe;
  const ConverterRecipe *converter;
  /// The position of the `Decision` that began it.
  size_t decision;
  /// The call that it is nested in, or null.
  const Call *outerCall;
  /// The pattern has yet to return.
  bool isRunning = true;
  /// The ops that the pattern has made or changed.
  Ids changedOps;
};

struct RunState {
  const Case &input;
  const RunSettings &settings;
  FindingLog &log;
  PlainIR &model;
  Bindings &bound;
  Trace &trace;
  const Roots roots{input};

  /// It holds all the IR.
  mlir::Operation *outermost = nullptr;
  /// It holds the IR that the driver works on, which an analysis may clone.
  mlir::Operation *converted = nullptr;
  /// Set once the driver has turned to an op.
  std::optional<Driver> driver;
  llvm::SmallVector<Try, 8> attempts;
  /// The call being made, if the driver was not entered again from it.
  const Call *call = nullptr;
  /// How many attempts and folds have begun that could be undone.
  size_t marks = 0;
  Usage usage = Usage::Contract;

  /// Whether the case is written for rollback off, so that each of its calls
  /// takes effect at once.
  bool isImmediate() const { return input.options.noRollback; }
  /// Whether rollback is off for a case that was not written for that.
  bool isTwinWithoutRollback() const {
    return !settings.allowRollback && !isImmediate();
  }

  // For code that has no need of MLIR's headers.

  /// The live op, block or value at an address, or `kNone`.
  Id idOf(Address address) const;
  Address addressOf(Id value) const;
  /// Reads `outermost` or `converted`. With `named`, ops and blocks take their
  /// names from the model.
  PlainIR readIR(mlir::Operation *root, bool named) const;
};

inline const RunState &currentRun() { return RunScope<RunState>::current(); }

template <typename... Events>
using OnRun = RunSubscriber<RunState, Events...>;

// Conditions for `InEachRun`.

/// A first run, with all the checks on.
inline bool isJudged(const RunState &run) {
  return run.settings.primary && run.log.options.checks == Checks::All;
}
/// The same, for the oracles that hold the driver to the documentation of MLIR
/// 22.
inline bool isPredicted(const RunState &run) {
  return kIsModernMlir && isJudged(run);
}

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_RUNSTATE_H
