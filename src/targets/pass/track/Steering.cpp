#include "src/targets/pass/track/Steering.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz::passes;

bool Steering::mayChange(llvm::StringRef key) const {
  return !llvm::is_contained(plan.spared, key);
}

bool Steering::isToSkip(uint32_t number) const {
  return llvm::binary_search(plan.skips, number);
}

Steering::Choice Steering::choose(const void *pattern, llvm::StringRef key) {
  Round &round = rounds.back();
  if (round.forced && !round.reachedForced) {
    round.reachedForced = round.isRetry && pattern == round.forced;
    if (!round.reachedForced)
      return Choice::PassOver;
  }
  bool skips = isToSkip(nextNumber++) && mayChange(key) && !reachedLimit() &&
               llvm::none_of(attempts, [&](const Attempt &outer) {
                 return isToSkip(outer.number);
               });
  steered += skips;
  return skips ? Choice::Skip : Choice::Try;
}

void Steering::attemptBegins(const void *pattern, llvm::StringRef key,
                             bool rollsBack) {
  // Each forced attempt doubles the work inside it. Deeper ones get their turn
  // when the outer ones are applied again.
  constexpr int kMostNested = 2;
  bool mayBeForced = plan.kind == RunKind::Forced && rollsBack &&
                     !rounds.back().forced && mayChange(key) &&
                     llvm::count_if(attempts, [](const Attempt &outer) {
                       return outer.mayBeForced;
                     }) < kMostNested;
  attempts.push_back({pattern, nextNumber - 1, mayBeForced});
}

bool Steering::forces() {
  if (!attempts.back().mayBeForced || reachedLimit() || hasStopped ||
      !(plan.forceMask >> (chances++ % 64) & 1))
    return false;
  ++steered;
  rounds.back().forced = attempts.back().pattern;
  return true;
}

void Steering::attemptEnds(bool kept, bool isWorthSkipping) {
  uint32_t number = attempts.back().number;
  attempts.pop_back();
  if (kept)
    return;
  nextNumber = number + 1;
  while (!undone.empty() && undone.back() > number)
    undone.pop_back();
  if (isWorthSkipping)
    undone.push_back(number);
}

bool Steering::triesAgain() {
  Round &round = rounds.back();
  if (round.forced && !std::exchange(round.isRetry, true))
    return true;
  rounds.pop_back();
  return false;
}
