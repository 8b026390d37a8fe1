// Names the steps of the driver's log that a finding is to be put down to.

#ifndef ROLLFUZZ_DRIVER_TRACK_SUSPECTSTEPS_H
#define ROLLFUZZ_DRIVER_TRACK_SUSPECTSTEPS_H

#include "src/driver/probe/DriverState.h"
#include "src/oracle/FindingLog.h"

#include <bitset>

namespace rollfuzz {

/// While it lives, it gives the log's findings their `brokenSteps`. It never
/// blames a commit, which is where mistakes from all over the driver come out.
class SuspectSteps {
public:
  explicit SuspectSteps(FindingLog &log);
  SuspectSteps(const SuspectSteps &) = delete;
  ~SuspectSteps() { log.findBrokenSteps = nullptr; }

  void stepLogged();
  void undoBegins(const Step &step);
  void undoEnds(StepKind kind);
  void commitBegins();
  void attemptBegins();
  void attemptEnds(bool kept);
  void conversionEnds() { hasLeftSteps |= openSteps != 0; }
  /// The driver has failed an assertion with this message.
  void refused(llvm::StringRef message) {
    // Some rewrites assert as they are destroyed that they were dealt with.
    hasLeftSteps |= message.starts_with("rewrite was neither ");
  }

private:
  void forgetRollback();
  std::vector<std::string> findBrokenSteps() const;

  FindingLog &log;
  /// Logged, and neither undone nor committed: now, and as each attempt began.
  int openSteps = 0;
  llvm::SmallVector<int> openBefore;
  bool hasLeftSteps = false;
  /// The kinds in the last rollback, if the driver has done nothing since.
  std::bitset<kStepNames.size()> undone;
  /// Its steps, each with the time that the pool gives to what it freed.
  llvm::SmallVector<std::pair<int, StepKind>> undoneAt;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_TRACK_SUSPECTSTEPS_H
