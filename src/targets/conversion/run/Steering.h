// Decides which attempts a run makes. It bounds them, and in a twin it replays
// those of the first run. What a run does differently with rollback on and off
// is in the two implementations, WithRollback.cpp and WithoutRollback.cpp.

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

  virtual ~Steering() = default;

  bool allowsAttempt(mlir::Operation *op, Id id, int pattern);
  /// Returns the position of the decision that allowed it.
  size_t attemptBegins();
  void attemptUndone(const Try &attempt, bool madeCalls);
  /// The model has the call's effect.
  void callIsModelled(const Call &call);

  /// Adds something that a pattern is handed, or does, to the call digest.
  template <typename... Facts>
  void digest(const Facts &...facts) {
    path.callDigest = llvm::hash_combine(path.callDigest, facts...);
    digestChanges();
  }

  /// The model has yet to get the call's effect.
  virtual void callIsNext(const Call &call);
  /// The run does something that has another effect with rollback off.
  virtual void needsRollback(const Reason &reason) = 0;
  /// Whether a pattern may fail once it has changed the IR.
  virtual bool allowsLateFailure() const { return true; }
  /// The driver is to undo an attempt whose pattern has succeeded.
  virtual void resultIsRefused() {}
  /// The driver has undone a result, or with no `attempt` a fold, that it
  /// cannot legalize.
  virtual void metIllegalResult(std::optional<size_t> attempt) {}
  /// An attempt that no other encloses has been kept.
  virtual void attemptStands() {}
  /// Whether the driver may end with this fatal error.
  virtual bool acceptsAbort(llvm::StringRef message) { return false; }
  virtual void conversionEnds() {}
  /// The run is over.
  virtual void finish(RunRecord &record);

  Path path;

protected:
  explicit Steering(const RunState &run);

  const RunState &run;
  std::vector<Decision> decisions;

private:
  /// Whether a replay makes an attempt on which the first run decided so.
  virtual bool repeats(const Decision &earlier) const = 0;
  /// The first run was offered another attempt here, so the replay ends.
  virtual void offerDiffers(mlir::Operation *op, int pattern) {}
  virtual void digestChanges() = 0;

  int fuel;
};

std::unique_ptr<Steering> steerWithRollback(const RunState &run);
/// The driver then logs none of its casts, so each goes to `castIsMade`.
std::unique_ptr<Steering>
steerWithoutRollback(const RunState &run,
                     std::function<void(mlir::Operation *)> castIsMade);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_STEERING_H
