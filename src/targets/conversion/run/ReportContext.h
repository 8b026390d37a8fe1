// Tells each finding where in the run it happened: the pattern, the op, what
// set the rollback off, and the steps that led there.

#ifndef ROLLFUZZ_CONVERSION_RUN_REPORTCONTEXT_H
#define ROLLFUZZ_CONVERSION_RUN_REPORTCONTEXT_H

#include "src/targets/conversion/run/RunState.h"

namespace rollfuzz {

/// Where a run is.
struct Scene {
  /// The model before the innermost attempt or fold; null outside any.
  const PlainIR *ir = nullptr;
  Id root = kNone;
  /// As in PatternNumber.h; empty for a fold.
  std::optional<int> pattern;
  /// Set while something is being undone.
  std::optional<Trigger> trigger;
  size_t firstStep = 0;
};

std::string explainTrigger(Trigger trigger);

/// While it lives, the log's findings get their context from `locate`. After
/// that they get the run's last, since twins are compared once both are over.
class ReportContext {
public:
  ReportContext(RunState &run, std::function<Scene()> locate);
  ReportContext(const ReportContext &) = delete;
  ~ReportContext();

  /// Findings outside any attempt will name the one that is ending now.
  void rememberAttempt();

private:
  void addTo(Finding &finding) const;

  RunState &run;
  std::function<Scene()> locate;
  Finding lastAttempt;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_REPORTCONTEXT_H
