// What is checked only with rollback off, where each rewriter call takes effect
// at once: that no table holds freed IR, that MLIR aborts rightly, and the
// known bugs of that mode.

#ifndef ROLLFUZZ_CONVERSION_RUN_IMMEDIATEMODE_H
#define ROLLFUZZ_CONVERSION_RUN_IMMEDIATEMODE_H

#include "src/driver/probe/Probe.h"
#include "src/targets/conversion/run/RunState.h"

namespace rollfuzz {

/// Its methods do nothing in a run that has rollback on.
class ImmediateMode {
public:
  explicit ImmediateMode(RunState &run) : run(run) {}

  void attemptBegins(Driver driver);
  /// `decision` is the one that began the attempt.
  void patternEnds(Driver driver, bool succeeded, size_t decision);
  void attemptEnds() { resultOps.pop_back(); }
  /// The driver is going to abort at the innermost attempt's result.
  void expectAbort();
  /// Whether the driver's abort is the due end of a first run. If so, this
  /// checks its message.
  bool acceptAbort(llvm::StringRef message);
  /// No table may hold IR that is gone.
  void checkTables(Driver driver);

  /// As in `RunOutput`.
  bool mayKeepDeadCast = false;

private:
  RunState &run;
  /// For each attempt in progress: the ops that its pattern made or changed.
  llvm::SmallVector<Addresses, 8> resultOps;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_IMMEDIATEMODE_H
