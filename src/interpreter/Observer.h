// Whoever follows the recompiled interpreter.

#ifndef ROLLFUZZ_INTERPRETER_OBSERVER_H
#define ROLLFUZZ_INTERPRETER_OBSERVER_H

#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"

namespace rollfuzz::handles {

/// The newest one that lives gets the events of Hooks.h, and hands each step on
/// to the one before.
class Observer {
public:
  Observer();
  Observer(const Observer &) = delete;
  virtual ~Observer();

  /// Must call `apply`, or throw.
  virtual mlir::DiagnosedSilenceableFailure
  runStep(mlir::transform::TransformState &state, mlir::Operation *step) = 0;
  /// Must not throw.
  virtual void leaveRegion(mlir::transform::TransformState &state,
                           mlir::Region *region) {}
  virtual void hearReplaced(mlir::Operation *op, mlir::ValueRange values) {}
  virtual void hearErased(mlir::Operation *op) {}
  virtual void bind(mlir::Value handle, llvm::ArrayRef<mlir::Operation *> ops) {
  }
  virtual void bind(mlir::Value handle, mlir::ValueRange values) {}
  virtual void substitute(mlir::Operation *op) {}
  virtual void substitute(mlir::Value value) {}
  virtual void rewrite(llvm::ArrayRef<mlir::Operation *> ops) {}

protected:
  /// Has the interpreter do the step's work.
  mlir::DiagnosedSilenceableFailure
  apply(mlir::transform::TransformState &state, mlir::Operation *step);

private:
  Observer *outer;
};

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_INTERPRETER_OBSERVER_H
