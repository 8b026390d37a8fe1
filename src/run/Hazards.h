// Recognizes, just before it strikes, the cause of each known crash or hang.
// Each condition is as narrow as its cause, and none changes what the driver
// does: `FindingLog::foresee` decides whether the run stops.

#ifndef ROLLFUZZ_RUN_HAZARDS_H
#define ROLLFUZZ_RUN_HAZARDS_H

#include "src/probe/Probe.h"
#include "src/run/RunState.h"

namespace rollfuzz {

/// The origin of a step that the driver logged outside any call.
inline constexpr int kDriverOrigin = -1;

class Hazards {
public:
  explicit Hazards(RunState &run) : run(run) {}

  void stepLogged(const Step &step);
  void undoBegins(const Step &step);
  void undoEnds();
  void rollbackEnds();
  /// The driver is about to build on what the current pattern did.
  void patternTakesEffect();
  void commitBegins(Driver driver, const Step &step);
  void cleanupEnds(Driver driver);

  /// A suffix for the signature of a failed assertion, if its cause is known.
  const char *causeOfRefusal() const;

private:
  bool isOnUsedCycle(mlir::Operation *cast) const;

  RunState &run;
  /// A value whose replacement a cast has overwritten in the mapping.
  Id overwritten = kNone;
  /// Results of casts that the mapping holds in place of "was erased".
  llvm::SmallVector<mlir::Value, 4> castsOfErased;
  bool expectsCrashInStep = false, expectsCrashInRollback = false;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_RUN_HAZARDS_H
