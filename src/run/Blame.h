// Names the steps of the driver's log that a finding is to be put down to.

#ifndef ROLLFUZZ_RUN_BLAME_H
#define ROLLFUZZ_RUN_BLAME_H

#include "src/oracle/FindingLog.h"

#include <bitset>

namespace rollfuzz {

/// While it lives, it gives the log's findings their `brokenStep`. It never
/// blames a commit, which is where mistakes from all over the driver come out.
class Blame {
public:
  explicit Blame(FindingLog &log);
  Blame(const Blame &) = delete;
  ~Blame() { log.findBrokenStep = nullptr; }

  void stepLogged();
  /// `isRoutine`: the driver undoes such a step after each fold that fails.
  void undoBegins(StepKind kind, bool isRoutine);
  void commitBegins();
  void attemptBegins();
  void attemptEnds(bool kept);
  void conversionEnds() { hasLeftSteps |= openSteps != 0; }

private:
  std::string findBrokenStep(llvm::StringRef signature) const;

  FindingLog &log;
  /// Logged, and neither undone nor committed: now, and as each attempt began.
  int openSteps = 0;
  llvm::SmallVector<int> openBefore;
  bool hasLeftSteps = false;
  /// The kinds in the last rollback, if the driver has done nothing since.
  std::bitset<kStepNames.size()> undone;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_RUN_BLAME_H
