#include "src/run/Blame.h"

#include "src/alloc/Pool.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

Blame::Blame(FindingLog &log) : log(log) {
  log.findBrokenSteps = [this](llvm::StringRef signature) {
    return findBrokenSteps(signature);
  };
}

void Blame::forgetRollback() {
  undone.reset();
  undoneAt.clear();
}

void Blame::stepLogged() {
  ++openSteps;
  forgetRollback();
}

void Blame::undoBegins(StepKind kind, bool isRoutine) {
  --openSteps;
  if (!isRoutine)
    undone.set(static_cast<size_t>(kind));
}

void Blame::undoEnds(StepKind kind) {
  undoneAt.emplace_back(Pool::get().clock, kind);
}

void Blame::commitBegins() {
  --openSteps;
  forgetRollback();
}

void Blame::attemptBegins() {
  openBefore.push_back(openSteps);
  forgetRollback();
}

void Blame::attemptEnds(bool kept) {
  int before = openBefore.pop_back_val();
  hasLeftSteps |= !kept && openSteps != before;
}

std::vector<std::string>
Blame::findBrokenSteps(llvm::StringRef signature) const {
  // Some rewrites assert the same as they are destroyed.
  if (hasLeftSteps || signature.contains("/rewrite-was-neither-"))
    return {"a step that is neither undone nor committed"};
  if (undone.none())
    return {};
  std::string kinds;
  for (auto [kind, name] : llvm::enumerate(kStepNames))
    if (undone[kind])
      kinds += (kinds.empty() ? "the undo of " : ", ") + std::string(name);
  if (!log.freedInCrash)
    return {kinds};
  // A rollback that trips over what it has freed can do so in any later step.
  const Pool &pool = Pool::get();
  int freedAt = pool.allObjects()[pool.serialAt(log.freedInCrash)].freedAt;
  for (auto [time, kind] : undoneAt)
    if (time == freedAt)
      return {kinds, std::string("the undo of ") + nameIn(kStepNames, kind)};
  return {kinds};
}
