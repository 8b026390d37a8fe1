// Decides which attempts a run forces or skips.

#ifndef ROLLFUZZ_PASS_TRACK_STEERING_H
#define ROLLFUZZ_PASS_TRACK_STEERING_H

#include "src/targets/pass/track/Plan.h"

namespace rollfuzz::passes {

/// Its calls nest as the driver's do. `pattern` is only compared, and `key`
/// names it from one run to the next.
class Steering {
public:
  Steering(const Plan &plan, uint64_t &steered)
      : plan(plan), steered(steered) {}

  enum class Choice : uint8_t { Try, PassOver, Skip };

  void patternsBegin() { rounds.emplace_back(); }
  Choice choose(const void *pattern, llvm::StringRef key);
  void attemptBegins(const void *pattern, llvm::StringRef key, bool rollsBack);
  /// Asked of an attempt that the driver would keep.
  bool forces();
  void attemptEnds(bool kept, bool isWorthSkipping);
  bool triesAgain();

  /// Whether the last attempt that was steered is the last that may be.
  bool reachedLimit() const { return steered == plan.mostSteered; }

  /// Once it is set, nothing more is forced.
  bool hasStopped = false;
  /// For a later run's `skips`.
  std::vector<uint32_t> undone;

private:
  /// The patterns for one op.
  struct Round {
    const void *forced = nullptr;
    bool isRetry = false, reachedForced = false;
  };
  struct Attempt {
    const void *pattern;
    uint32_t number;
    bool mayBeForced;
  };

  bool mayChange(llvm::StringRef key) const;
  bool isToSkip(uint32_t number) const;

  const Plan &plan;
  uint64_t &steered;
  std::vector<Round> rounds;
  std::vector<Attempt> attempts;
  /// Those inside an undone attempt are not counted, so twins number alike.
  uint32_t nextNumber = 0;
  uint64_t chances = 0;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_STEERING_H
