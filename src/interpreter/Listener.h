// What the watch on handles tells those who listen: the model of the transform
// target, and the guard of each known bug.

#ifndef ROLLFUZZ_INTERPRETER_LISTENER_H
#define ROLLFUZZ_INTERPRETER_LISTENER_H

#include "src/interpreter/Rules.h"
#include "src/protocol/Verdict.h"

namespace mlir::transform {
class TransformState;
} // namespace mlir::transform

namespace rollfuzz {
class HandleWatch;
} // namespace rollfuzz

namespace rollfuzz::handles {

enum class Status : uint8_t { Success, Silenceable, Definite };

/// A step that is running.
struct Call {
  mlir::Operation *step;
  const mlir::transform::TransformState *state;
  /// What its operands held when it began, and what those that it consumes
  /// reach.
  std::vector<Entities> inputs;
  Entities doomed;
  /// An operand is marked invalid, so the step must not run.
  bool mustBeRejected = false;
  bool consumesRepeats = false, hasEnded = false;
  /// The region that it is in the middle of, or null.
  mlir::Region *running = nullptr;
  /// Ops that it will read again, though no handle need hold them.
  Entities pending;
  /// For `foreach_match`: the op that it visits; and for that op and each
  /// around it, the one that the walk takes next.
  Address visited = nullptr;
  llvm::DenseMap<mlir::Operation *, mlir::Operation *> successors{};

  /// Without `transform.`.
  llvm::StringRef name() const { return step->getName().stripDialect(); }
};

/// Something that a check has seen, on its way to the log.
struct Anomaly {
  Signature signature;
  Severity severity;
  /// May be null.
  mlir::Value handle;
  std::string remark;
  bool blamesScript = false;
  /// The handle has no entry, and should still hold something.
  bool lostPayload = false;
  /// After the last two, the checks go on.
  enum Fate : uint8_t { Reported, Noted, Excused } fate = Reported;
};

class Listener {
public:
  explicit Listener(HandleWatch &watch) : watch(watch) {}
  virtual ~Listener() = default;

  /// In these four, the call or the region's owner is the watch's innermost.
  virtual void stepBegins(const Call &call) {}
  virtual void stepEnds(const Call &call, Status status) {}
  virtual void regionEntered(mlir::Region &region) {}
  virtual void regionLeft(mlir::Region &region) {}
  /// What a tracking listener is about to be told.
  virtual void hearReplaced(mlir::Operation *op, mlir::ValueRange values) {}
  virtual void hearErased(mlir::Operation *op) {}
  /// `apply_patterns` is about to give these to the greedy driver.
  virtual void rewrite(llvm::ArrayRef<mlir::Operation *> ops) {}
  /// It may give the anomaly another name, or another fate.
  virtual void judge(Anomaly &anomaly) {}

protected:
  HandleWatch &watch;
};

/// Recognizes the cause of one known bug, in src/bugs/NAME/TransformGuard.cpp.
/// It is left out in a build that has the fix.
class Guard : public Listener {
public:
  Guard(HandleWatch &watch, Signature signature)
      : Listener(watch), signature(std::move(signature)) {}

  /// Whether the bug makes the expensive checks pass over this handle, as the
  /// innermost step consumes its operands.
  virtual bool overlooks(mlir::Value handle) const { return false; }

  const Signature signature;

protected:
  /// The bug is about to do harm in the innermost step, or in the one around
  /// it; see `FindingLog::foresee`.
  void foresee(const Call &call, const llvm::Twine &deed) const;
};

using MakeGuard = std::unique_ptr<Guard> (*)(HandleWatch &);
std::vector<MakeGuard> &allGuards();

/// A static one of these is all that lists a guard.
template <typename Own>
struct Guarded {
  Guarded() {
    allGuards().push_back([](HandleWatch &watch) -> std::unique_ptr<Guard> {
      return std::make_unique<Own>(watch);
    });
  }
};

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_INTERPRETER_LISTENER_H
