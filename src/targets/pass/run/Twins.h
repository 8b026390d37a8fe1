// The further runs that one plain run calls for, and what their outputs show.

#ifndef ROLLFUZZ_PASS_RUN_TWINS_H
#define ROLLFUZZ_PASS_RUN_TWINS_H

#include "src/targets/pass/run/Check.h"
#include "src/targets/pass/run/Compare.h"

namespace rollfuzz::passes {

class Twins {
public:
  using Run = llvm::function_ref<RunResult(const Plan &)>;

  /// A piece of IR, and its place in its file.
  struct Part {
    llvm::StringRef text, file;
    size_t linesBefore = 0;
    /// What stands between the parts of its output, if that has several.
    llvm::StringRef outputMarker;
  };

  Twins(Run run, Part part, const Settings &settings, Plan base,
        CheckResult &result, Shortcuts shortcuts = {})
      : run(run), part(part), settings(settings), base(std::move(base)),
        result(result), shortcuts(std::move(shortcuts)) {}

  void check(RunResult plainRun);

private:
  Plan planFor(RunKind kind) const;
  /// Whether the goal, if there is one, is still to be found, and may be so.
  bool seeks(std::optional<Oracle> onlyBy = std::nullopt) const;
  std::optional<Difference> differenceOf(const RunResult &twin,
                                         RunKind kind) const {
    return differenceBetween(plain, twin, kind);
  }
  std::optional<Difference> differenceBetween(const RunResult &first,
                                              const RunResult &twin,
                                              RunKind kind) const;
  /// `lead` is the signature that the run knew the finding by, if not its own.
  void add(Finding finding, const RunResult &run, const Plan &plan,
           llvm::StringRef lead = "") const;
  void judgeBreach(Finding &finding, const BreachNote &note) const;
  void addFailures();
  void dropMeantNumbers();
  void checkPassesAhead();
  void checkPastDriversCrash();
  /// Whether two plain runs give different outputs, which is then a finding.
  bool isUnstable() const;
  /// Names, in `finding`, the first attempt that acts otherwise under `second`
  /// than under `first`. Returns its family, or nothing if there is none.
  std::string blameFirstToDiffer(Plan first, Plan second,
                                 PassFinding &finding) const;

  void addPlainFindings();
  void addFindings(const RunResult &twin, const Plan &plan);
  RunResult pin(Plan &plan, uint64_t steered) const;
  void addPinnedDifference(const RunResult &pinned, const Plan &plan);
  Plan checkSteered(Plan plan);
  std::string findPassThatDiffers(Plan plan) const;
  void checkReuse(Plan plan);

  // These are in RollbackOff.cpp.
  void checkWithoutRollback();
  RunResult listPastFailures(std::vector<std::string> &leftOut);
  bool checkPassWithoutRollback(const std::string &pass,
                                const RunResult &listing,
                                std::vector<std::string> leftOut);
  void countComparison(const std::string &pass);
  void addOutputBlocker(const std::string &pass, const Difference &difference,
                        const PassNote *failure, const Plan &off);

  // This is in execute/Results.cpp.
  void checkResults();

  Run run;
  Part part;
  const Settings &settings;
  Plan base;
  CheckResult &result;
  Shortcuts shortcuts;
  RunResult plain;
  bool undidChange = false;
  mutable std::optional<bool> unstable;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_RUN_TWINS_H
