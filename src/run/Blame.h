// Names the steps of the driver's log that a finding is to be put down to.

#ifndef ROLLFUZZ_RUN_BLAME_H
#define ROLLFUZZ_RUN_BLAME_H

#include "src/oracle/FindingLog.h"

#include <bitset>

namespace rollfuzz {

/// While it lives, it gives the log's findings their `brokenSteps`. It never
/// blames a commit, which is where mistakes from all over the driver come out.
class Blame {
public:
  explicit Blame(FindingLog &log);
  Blame(const Blame &) = delete;
  ~Blame() { log.findBrokenSteps = nullptr; }

  void stepLogged();
  /// `isRoutine`: the driver undoes such a step after each fold that fails.
  void undoBegins(StepKind kind, bool isRoutine);
  void undoEnds(StepKind kind);
  void commitBegins();
  void attemptBegins();
  void attemptEnds(bool kept);
  void conversionEnds() { hasLeftSteps |= openSteps != 0; }

private:
  void forgetRollback();
  std::vector<std::string> findBrokenSteps(llvm::StringRef signature) const;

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

#endif // ROLLFUZZ_RUN_BLAME_H
