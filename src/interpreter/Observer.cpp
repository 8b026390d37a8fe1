#include "src/interpreter/Observer.h"

#include "src/interpreter/Hooks.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;
using transform::TransformState;

static Observer *observer = nullptr;
/// The next call of `applyTransform` is the one that does the work.
static bool passesThrough = false;

Observer::Observer() : outer(std::exchange(observer, this)) {}
Observer::~Observer() { observer = outer; }

DiagnosedSilenceableFailure Observer::apply(TransformState &state,
                                            Operation *step) {
  if (outer)
    return outer->runStep(state, step);
  passesThrough = true;
  return state.applyTransform(cast<transform::TransformOpInterface>(step));
}

bool hooks::divertsStep() {
  return observer && !std::exchange(passesThrough, false);
}

DiagnosedSilenceableFailure hooks::observeStep(TransformState &state,
                                               Operation *step) {
  return observer->runStep(state, step);
}

void hooks::leavingRegion(TransformState &state, Region *region) noexcept {
  if (observer)
    observer->leaveRegion(state, region);
}

void hooks::binding(Value handle, ArrayRef<Operation *> ops) {
  if (observer)
    observer->bind(handle, ops);
}

void hooks::binding(Value handle, ValueRange values) {
  if (observer)
    observer->bind(handle, values);
}

void hooks::substituting(Operation *op) {
  if (observer)
    observer->substitute(op);
}

void hooks::substituting(Value value) {
  if (observer)
    observer->substitute(value);
}

ArrayRef<Operation *> hooks::rewriting(ArrayRef<Operation *> ops) {
  if (observer)
    observer->rewrite(ops);
  return ops;
}

void hooks::heardReplaced(Operation *op, ValueRange values) {
  if (observer)
    observer->hearReplaced(op, values);
}

void hooks::heardErased(Operation *op) {
  if (observer)
    observer->hearErased(op);
}
