#include "src/driver/track/SuspectSteps.h"

#include "src/alloc/Pool.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

SuspectSteps::SuspectSteps(FindingLog &log) : log(log) {
  log.findBrokenSteps = [this] { return findBrokenSteps(); };
}

void SuspectSteps::forgetRollback() {
  undone.reset();
  undoneAt.clear();
}

void SuspectSteps::stepLogged() {
  ++openSteps;
  forgetRollback();
}

void SuspectSteps::undoBegins(const Step &step) {
  --openSteps;
  // The driver undoes a bracket after each fold that fails.
  if (!step.isBracket)
    undone.set(static_cast<size_t>(step.kind));
}

void SuspectSteps::undoEnds(StepKind kind) {
  undoneAt.emplace_back(Pool::get().clock, kind);
}

void SuspectSteps::commitBegins() {
  --openSteps;
  forgetRollback();
}

void SuspectSteps::attemptBegins() {
  openBefore.push_back(openSteps);
  forgetRollback();
}

void SuspectSteps::attemptEnds(bool kept) {
  int before = openBefore.pop_back_val();
  hasLeftSteps |= !kept && openSteps != before;
}

std::vector<std::string> SuspectSteps::findBrokenSteps() const {
  if (hasLeftSteps)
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
