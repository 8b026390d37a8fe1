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
  void driverStarts(ConversionRequest &request) override {
    if (plan.turnsRollbackOffIn(journal.pass) && !request.isAnalysis)
      request.allowsRollback = false;
    if (depth++ == 0)
      start = std::clock();
  }
  void driverStops(bool) override {
    static_assert(CLOCKS_PER_SEC == 1'000'000);
    if (--depth == 0)
      times.push_back({"", journal.pass.str(),
                       static_cast<uint64_t>(std::clock() - start)});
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
  std::clock_t start = 0;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_STOPWATCH_H
