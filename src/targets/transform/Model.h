// The reference oracle: after each step, each live handle holds what the
// dialect's documentation says, and no freed IR; the expensive checks have
// invalidated exactly the handles that a consumer's payload reaches; and a
// failed alternative has left the payload as it was.
//
// A handle is live while a step that may still run uses it. The model takes on
// trust what a query such as `get_parent_op` returns, and the replacement
// values that a tracking listener is told of. It names payload by address, so
// it needs a run in which none is reused.

#ifndef ROLLFUZZ_TRANSFORM_MODEL_H
#define ROLLFUZZ_TRANSFORM_MODEL_H

#include "src/interpreter/Causes.h"
#include "src/targets/transform/Invariants.h"
#include "src/targets/transform/Predict.h"

#include "llvm/ADT/DenseSet.h"

namespace rollfuzz::handles {

/// Thrown when the script breaks the dialect's rules, so that whatever the
/// interpreter did next would be no fault of its own.
struct Misuse {
  std::string what;
};

/// Its events throw `Diverged` or `Misuse`, after which it is of no use.
class Model {
public:
  Model(const Script &script, const Scene &scene, bool expensiveChecks,
        FindingLog &log);

  /// Whether the innermost step has entered a region that the model has not.
  bool awaitsEntry() const { return running.size() < calls.size(); }
  void regionEntered(int body, const Mappings &state);
  void regionLeft();
  void stepBegins(int step);
  void stepEnds(Status status, const Mappings &state);

  /// `to` is null if nothing stands in for `from`.
  void replaced(Address from, Address to);
  /// No op stands in for `op`, and a value that replaces a result is null.
  void replacedByNull(Address op);
  /// The op has several regions, and is about to be erased.
  void erasingBranches(Address op);
  /// The step is about to give these to the greedy driver.
  void rewriting(const Entities &ops);
  void erased(Address entity) { announced.insert(entity); }

  /// Then the rest of the run may rightly depend on addresses.
  bool usedInvalidHandle = false;

private:
  enum class Validity : uint8_t {
    Valid,
    /// Invalid, and the expensive checks must know.
    Flagged,
    /// Invalid, out of the checks' sight or with them off.
    Unflagged,
  };
  struct Slot {
    std::optional<Entities> held;
    Validity validity = Validity::Valid;
    /// While it holds freed IR, why.
    std::optional<Cause> cause;
    /// A mark on it is right, even where a known bug leaves it unflagged.
    bool deservesFlag = false;
    /// It is a value handle, and held nothing when it was consumed.
    bool wasConsumedEmpty = false;
  };
  struct Activation {
    /// Of the step that is running, or that ran last.
    int position = -1;
    bool isInStep = false, isMatcher = false, failed = false;
  };
  struct ModelCall : Call {
    Entities doomed;
    /// For `foreach_match`: the op that it visits, and those that it will need.
    Entities visited, walkAhead;
    size_t fingerprint = 0;
    /// For `collect_matching`.
    size_t rootsWalked = 0;
    bool mustBeRejected = false, consumesRepeats = false;
    /// One of its alternatives used a handle from outside.
    bool reachedOutside = false;
    bool erasedTarget = false;
  };

  bool isLive(int handle) const;
  void use(int handle, bool isYield);
  void yield(int handle, Status lastStep, const Mappings &state);
  void refreshForwardedInputs(ModelCall &call);
  void consume(const Transform &step, ModelCall &call);
  void invalidateHoldersOf(const Entities &doomed, bool checksLook);
  void checkAlternativeUndone(const ModelCall &call);
  void checkWalks();

  // In KnownCrashes.cpp.

  void foreseeSplitUnderflow(const ModelCall &call);
  void foreseeFailedAction(const ModelCall &call);
  void foreseeCollect(const ModelCall &call);
  void foreseeFailedMatcher(const ModelCall &call);
  /// The call has just left its matcher, whose slots are still filled.
  void foreseeSecondRoot(ModelCall &call, int body);
  /// The call is about to start this one of its regions, or to finish one.
  void foreseeAlternative(const ModelCall &call, std::optional<size_t> next);

  // In Judge.cpp.

  /// Compares every handle with the state, and then follows the state. `fresh`
  /// have just been bound, to `expected`, by the step of `call`.
  void settle(const Mappings &state, const ModelCall &call,
              const Handles &fresh, const Prediction &expected);
  void judge(int handle, const Mappings &state, const ModelCall &call,
             bool isFresh, std::optional<Entities> expected);
  /// Why the step has bound the handle to freed IR.
  Cause explainBinding(int handle, const Transform &step, Address freed) const;
  [[noreturn]] void reportFreed(int handle, const Cause &cause);

  const Script &script;
  const Scene &scene;
  const bool expensiveChecks;
  FindingLog &log;
  std::vector<Slot> slots;
  std::vector<bool> consumed;
  /// `running[n]` is the body that `calls[n]` is in the middle of.
  std::vector<ModelCall> calls;
  llvm::SmallVector<int> running;
  /// For each body.
  std::vector<Activation> activations;
  /// What a tracking listener was told is gone.
  llvm::DenseSet<Address> announced;
};

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_MODEL_H
