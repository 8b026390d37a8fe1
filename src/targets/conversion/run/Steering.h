// Decides which attempts a run makes. It bounds them, and in a twin it replays
// those of the first run. It also notes what keeps a run from being repeated
// with rollback off, and ends such a twin where the two modes part by design.

#ifndef ROLLFUZZ_CONVERSION_RUN_STEERING_H
#define ROLLFUZZ_CONVERSION_RUN_STEERING_H

#include "src/targets/conversion/run/RunState.h"

#include "llvm/ADT/Hashing.h"

namespace rollfuzz {

class Steering {
public:
  /// What a rollback restores.
  struct Path {
    const Reason *needsRollback = nullptr;
    uint64_t callDigest = 0;
  };

  explicit Steering(const RunState &run);

  bool allowsAttempt(mlir::Operation *op, Id id, int pattern);
  /// Returns the position of the decision that allowed it.
  size_t attemptBegins();
  void attemptUndone(const Try &attempt, bool madeCalls);
  /// The driver has undone a result, or with no `attempt` a fold, that it
  /// cannot legalize.
  void metIllegalResult(std::optional<size_t> attempt);

  /// Before and after the model has the call's effect.
  void callIsNext(const Call &call);
  void callIsModelled(const Call &call);

  /// Adds something that a pattern is handed, or does, to the call digest.
  template <typename... Facts>
  void digest(const Facts &...facts) {
    path.callDigest = llvm::hash_combine(path.callDigest, facts...);
    noteDigest();
  }

  void moveInto(RunRecord &record);

  Path path;

private:
  void noteDigest();
  bool holdsCastInUse(Id block) const;

  const RunState &run;
  int fuel;
  std::vector<Decision> decisions;
  std::optional<DeadEnd> deadEnd;
  llvm::SmallVector<uint64_t, 128> everyDigest;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_STEERING_H
