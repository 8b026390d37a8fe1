// Times each pass's conversions, and watches nothing else, so that a run with
// rollback and one without bear the same cost.

#ifndef ROLLFUZZ_PASS_TRACK_STOPWATCH_H
#define ROLLFUZZ_PASS_TRACK_STOPWATCH_H

#include "src/driver/probe/Probe.h"
#include "src/targets/pass/track/Journal.h"
#include "src/targets/pass/track/Plan.h"

#include <ctime>

namespace rollfuzz::passes {

class Stopwatch : public DriverObserver {
public:
  /// Each conversion adds its microseconds of CPU time to `times`, under the
  /// name of its pass.
  Stopwatch(const Plan &plan, const Journal &journal, std::vector<Count> &times)
      : plan(plan), journal(journal), times(times) {}

private:
  /// In microseconds. While the hang timer runs, the clock of the whole process
  /// moves only at the kernel's ticks.
  static uint64_t now() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1'000'000 + time.tv_nsec / 1000;
  }

  void driverStarts(ConversionRequest &request) override {
    if (plan.turnsRollbackOffIn(journal.pass) && !request.isAnalysis)
      request.allowsRollback = false;
    if (depth++ == 0)
      start = now();
  }
  void driverStops(bool) override {
    if (--depth == 0)
      times.push_back({"", journal.pass.str(), now() - start});
  }

  void patternsBegin(Driver, mlir::Operation *) override {}
  bool allowsAttempt(mlir::Operation *, const mlir::Pattern &) override {
    return true;
  }
  void attemptBegins(mlir::Operation *, const mlir::Pattern &) override {}
  void patternEnds(bool) override {}
  bool keepsAttempt(bool) override { return true; }
  void attemptEnds(bool) override {}
  void foldBegins(Driver, mlir::Operation *) override {}
  void foldEnds(mlir::Operation *, llvm::ArrayRef<mlir::Value>) override {}
  int stepLogged(Driver, const Step &) override { return 0; }
  void regionConverts(Address) override {}
  void undoBegins(const Step &) override {}
  void undoEnds(const Step &) override {}
  void commitBegins(const Step &) override {}
  void commitEnds(const Step &) override {}
  void cleanupEnds() override {}

  const Plan &plan;
  const Journal &journal;
  std::vector<Count> &times;
  int depth = 0;
  uint64_t start = 0;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_STOPWATCH_H
