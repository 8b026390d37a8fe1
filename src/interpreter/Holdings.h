// Which handles of a running interpreter hold freed IR, and why.

#ifndef ROLLFUZZ_INTERPRETER_HOLDINGS_H
#define ROLLFUZZ_INTERPRETER_HOLDINGS_H

#include "src/interpreter/Labels.h"
#include "src/interpreter/Listener.h"

#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"

namespace rollfuzz::handles {

/// What the interpreter's state does not say of a handle.
struct Holding {
  bool wasBound = false;
  /// Some freed IR that it holds, or null; and how that came about.
  Address freed = nullptr;
  Signature cause;
  /// The step that invalidated it, whether or not the expensive checks know;
  /// and whether some step has consumed this very handle.
  std::optional<Label> consumer;
  bool wasConsumed = false;
  /// Whether those checks are to have marked it. It is `May` by a known bug.
  enum Mark : uint8_t { Never, May, Must } mark = Never;
  const Guard *overlookedBy = nullptr;
};

inline Signature noEntryOf(mlir::Value handle) {
  return {Oracle::Model, "no-entry", nameIn(kSortNames, sortOf(handle))};
}

/// It looks through the handles only after IR that one held has been freed, so
/// a step that frees nothing costs next to nothing.
class Holdings {
public:
  using State = mlir::transform::TransformState;

  explicit Holdings(Namer::ReadSource readSource)
      : namer(std::move(readSource)) {}

  /// The reference holds until the next call of any method.
  Holding &of(mlir::Value handle) {
    return frames[handle.getParentRegion()][handle];
  }
  void dropFrame(mlir::Region *region) { frames.erase(region); }

  /// Says that a handle, or a step's own list, is about to hold this.
  void track(mlir::Operation *op);
  void track(mlir::Value value);
  /// A tracking listener was told that the op is gone.
  void announce(mlir::Operation *op);

  /// Puts all that was freed since the last call down to `step`.
  void catchUp(llvm::ArrayRef<const State *> states, mlir::Operation *step);

  /// The handles that hold any of the entities.
  llvm::SmallVector<mlir::Value> findHolders(const State &state,
                                             const Entities &entities);
  /// The handles in the region's frame that hold freed IR, in a stable order.
  llvm::SmallVector<mlir::Value> findStale(mlir::Region *region);
  std::string describe(const std::string &holder, Sort sort,
                       Address freed) const;

  static bool hasEntry(const State &state, mlir::Value handle);
  /// What the state has for the handle.
  static Entities read(const State &state, mlir::Value handle);

  Namer namer;

private:
  void track(Address entity);
  Signature explainKept(Address freed, Sort sort, mlir::Operation *step) const;

  llvm::DenseMap<mlir::Region *, llvm::MapVector<mlir::Value, Holding>> frames;
  llvm::DenseSet<Serial> tracked;
  llvm::DenseSet<Address> announced;
  llvm::DenseMap<Serial, Label> freers;
  size_t freesSeen = Pool::get().releases().size();
  bool mustLook = false;
};

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_INTERPRETER_HOLDINGS_H
