// The patterns and actions of a case that a run did not get to, so that a clean
// result is never taken for a test of them.

#ifndef ROLLFUZZ_CONVERSION_RUN_OMISSIONS_H
#define ROLLFUZZ_CONVERSION_RUN_OMISSIONS_H

#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

/// Patterns and actions are told by their place in `input`, so they must be
/// references into it.
class Omissions {
public:
  /// Unless it `keepsCount`, it does nothing, and allocates nothing.
  Omissions(const Case &input, bool keepsCount);

  void guardFails(const PatternRecipe &pattern);
  void bodyBegins(const PatternRecipe &pattern);
  /// `obstacle` is null if the action was performed.
  void actionEnds(const PatternRecipe &pattern, const Action &action,
                  const char *obstacle);

  /// A line for each pattern that never ran, and for each action of the others
  /// that was ever skipped or never reached.
  std::vector<std::string> describe(bool runFinished) const;

private:
  struct ActionCount {
    int performed = 0, skipped = 0;
    const char *firstObstacle = nullptr;
  };
  struct PatternCount {
    bool hasRun = false, failedGuard = false;
    std::vector<ActionCount> actions;
  };
  PatternCount *countOf(const PatternRecipe &pattern);

  const Case &input;
  std::vector<PatternCount> counts;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_OMISSIONS_H
