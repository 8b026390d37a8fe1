#include "src/run/Blame.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

Blame::Blame(FindingLog &log) : log(log) {
  log.findBrokenStep = [this](llvm::StringRef signature) {
    return findBrokenStep(signature);
  };
}

void Blame::stepLogged() {
  ++openSteps;
  undone.reset();
}

void Blame::undoBegins(StepKind kind, bool isRoutine) {
  --openSteps;
  if (!isRoutine)
    undone.set(static_cast<size_t>(kind));
}

void Blame::commitBegins() {
  --openSteps;
  undone.reset();
}

void Blame::attemptBegins() {
  openBefore.push_back(openSteps);
  undone.reset();
}

void Blame::attemptEnds(bool kept) {
  int before = openBefore.pop_back_val();
  hasLeftSteps |= !kept && openSteps != before;
}

std::string Blame::findBrokenStep(llvm::StringRef signature) const {
  // Some rewrites assert the same as they are destroyed.
  if (hasLeftSteps || signature.contains("/rewrite-was-neither-"))
    return "a step that is neither undone nor committed";
  std::string kinds;
  for (auto [kind, name] : llvm::enumerate(kStepNames))
    if (undone[kind])
      kinds += (kinds.empty() ? "the undo of " : ", ") + std::string(name);
  return kinds;
}
