// With rollback off, the fatal error for an illegal result lists the ops that
// the pattern made or changed, some of which may be freed by then.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct AbortNamesErasedOp : OnRun<PatternEnds, PatternsBegin, PatternsEnd> {
  void on(const PatternEnds &ends) override {
    resultOps.resize(run.attempts.size());
    Addresses &ops = resultOps.back() = {};
    const DeadEnd *end = run.settings.deadEnd;
    if (!ends.succeeded ||
        (end && end->attempt != run.attempts.back().decision))
      return;
    ops = run.driver->listForPattern(Table::NewOps);
    ops.append(run.driver->listForPattern(Table::ModifiedOps));
  }

  // The driver is going to abort at the innermost attempt's result.
  void on(const PatternsBegin &) override {
    if (run.settings.deadEnd)
      expectAbort();
  }
  void on(const PatternsEnd &ends) override {
    if (!ends.succeeded && run.isImmediate())
      expectAbort();
  }

  void expectAbort() const {
    if (!run.attempts.empty() && !run.attempts.back().isRunning &&
        llvm::any_of(resultOps[run.attempts.size() - 1],
                     [](Address op) { return Pool::get().isFreed(op); }))
      foresee({Oracle::Sanity, "crash", "abort-names-erased-op"},
              Severity::Crash,
              "with rollback off, the error for an illegal result reads the "
              "name of an "
              "op that has been freed");
  }

  /// For each attempt in progress: the ops that its pattern made or changed.
  llvm::SmallVector<Addresses, 8> resultOps;
};
} // namespace

static InEachRun<AbortNamesErasedOp>
    abortNamesErasedOp([](const RunState &run) {
      return run.isImmediate() || run.settings.deadEnd;
    });
