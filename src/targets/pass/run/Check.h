// Checks a tool's passes on one input: a plain run, and the twins that the
// settings and that run call for.

#ifndef ROLLFUZZ_PASS_RUN_CHECK_H
#define ROLLFUZZ_PASS_RUN_CHECK_H

#include "src/oracle/FindingLog.h"
#include "src/targets/pass/execute/Execution.h"
#include "src/targets/pass/run/Settings.h"
#include "src/targets/pass/run/Tool.h"
#include "src/targets/pass/track/Plan.h"

namespace rollfuzz::passes {

struct PassFinding : Finding {
  /// The part of the input that shows it.
  std::string input;
  std::string sanitizerReport;
  /// What it takes to repeat the run: the lines ahead of that part, and the
  /// plan.
  size_t linesBefore = 0;
  Plan plan;
  std::optional<Lead> lead;
};

/// Among the details of a wrong result that its input alone does not show.
inline constexpr llvm::StringLiteral kMadeToReturn =
    "the function was made to return the values that it drops";

inline bool isHarm(const Finding &finding) {
  return finding.severity != Severity::Latent;
}

struct CheckResult {
  std::vector<PassFinding> findings;
  /// Of the plain run on the whole input, with the twins' rollbacks added.
  Tally tally;
  int waitStatus = 0;
  double cpuSeconds = 0;
  /// ASan's report, if that run crashed and it is no finding.
  std::string sanitizerReport;
  /// How the run with rollback off differed; empty if it did not.
  std::string withoutRollback;
  /// The passes that crash with rollback off in a way that no run gets past.
  std::vector<std::string> hidingBlockers;
  /// The keys of the patterns that forcing showed to be at fault.
  std::vector<std::string> culprits;
  /// The part of the tally's statistics that comes from forced runs.
  Statistics forced;
  Execution execution;
  /// Why some check was left out, or null.
  const Reason *abandoned = nullptr;
  /// Why a part of the input never reached the passes, unless the test expects
  /// that; with its file and line.
  std::string inputError;
  /// The pass whose failure ended the run, unless the test expects that.
  std::string failedPass;
  /// Why its conversions failed, for a reader; with `--failures` they are
  /// findings instead.
  std::vector<PassFinding> explanations;
  std::vector<Count> counts;
  /// Of the plain run, in a hasty check.
  std::string output;
  /// How many times a pass's output was compared with rollback on and off.
  size_t comparedWithoutRollback = 0;

  /// Null if there is none.
  const PassFinding *find(llvm::StringRef signature) const;
  /// Keeps one finding for each signature: the worst.
  void add(PassFinding finding);
  void addForced(const Statistics &statistics, uint64_t steered);
  /// Past a known bug that does harm, a run cannot be judged.
  Verdict asVerdict(const llvm::StringSet<> *known) const;
};

/// With `isVisible`, the plain run's output and diagnostics are the user's.
CheckResult checkPasses(const Tool &tool, llvm::MemoryBufferRef input,
                        const Settings &settings, const CheckOptions &options,
                        bool isVisible);

/// What a hasty check may leave out.
struct Shortcuts {
  /// The keys of patterns that are not forced.
  std::vector<std::string> spared;
  /// If set, the check looks for this signature alone.
  std::string goal;
  /// The runs share a process, so two of them may differ by that alone.
  bool sharesProcess = false;
  /// As in `Plan`.
  bool countsOffered = false;
};

/// The same for one piece of IR, from runs in the helper process. It is no
/// proof of a finding, until `checkPasses` has the same.
CheckResult checkHastily(llvm::MemoryBufferRef input, const Settings &settings,
                         int hangMilliseconds, const Shortcuts &shortcuts = {});

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_RUN_CHECK_H
