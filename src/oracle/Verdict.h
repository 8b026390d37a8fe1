// What checking a case gives, for any target.

#ifndef ROLLFUZZ_ORACLE_VERDICT_H
#define ROLLFUZZ_ORACLE_VERDICT_H

#include "src/probe/DriverState.h"
#include "src/support/Names.h"

#include "llvm/ADT/StringRef.h"

#include <array>
#include <string>
#include <vector>

namespace rollfuzz {

/// From the mildest to the worst.
enum class Severity : uint8_t { Latent, Crash, WrongIR };
inline constexpr std::array kSeverityNames{"latent", "crash", "wrong IR"};

struct Finding {
  /// `ORACLE/WHAT`, and then `/CAUSE` if the cause was recognized. It holds no
  /// address, line number or generated name.
  std::string signature;
  /// The worst harm shown, by the finding or by what followed from it.
  Severity severity = Severity::Latent;

  // From here to `consequences`, only a check that explains fills them in.

  std::string summary;
  std::vector<std::string> details;
  std::string pattern, op;
  /// For a real pass: its name, whose fault the finding is, and whether it
  /// shows without forced rollback.
  std::string pass, blame, forcing;
  /// What set the rollback off.
  std::string trigger;
  /// The worst class of action that the run had used.
  std::string usage;
  /// The numbered lines of the trace that lead to the finding.
  std::vector<std::string> steps;
  /// The summaries and details of later findings in the same case.
  std::vector<std::string> consequences;

  /// The parts of the driver's work that may have gone wrong, such as "the undo
  /// of move-op". Empty if the target cannot tell.
  std::vector<std::string> brokenSteps;
  /// It came from `FindingLog::note`.
  bool isNote = false;
};

/// What can set a rollback off.
enum class Trigger : uint8_t {
  PatternFailed,
  IllegalResult,
  Forced,
  IllegalConstant,
  Cancelled,
  ConversionFailed,
};
inline constexpr std::array kTriggerNames{
    "pattern failed",   "illegal result", "forced",
    "illegal constant", "cancelled",      "conversion failed"};
inline constexpr std::array kTriggerExplanations{
    "the pattern returned failure",
    "an op that the pattern made or changed could not be legalized",
    "rollfuzz forced it",
    "the folder's constant could not be legalized",
    "the pattern called `cancelOpModification`",
    "an op could not be legalized, so the whole conversion was undone"};

/// Sums over cases. It is plain data, so it can live in shared memory.
struct Statistics {
  uint64_t cases = 0;
  /// Cases that undid a change other than one of the driver's own casts.
  uint64_t casesWithRealUndo = 0;
  /// Attempts, folds and conversions that undid at least one step.
  uint64_t rollbacks = 0;
  uint64_t reuses = 0;
  /// Cases that qualified for a comparison with rollback off.
  uint64_t noRollbackTwins = 0;
  uint64_t payloadOps = 0, patterns = 0;
  /// Steps undone, by kind and by trigger.
  std::array<std::array<uint64_t, kTriggerNames.size()>, kStepNames.size()>
      undone{};

  Statistics &operator+=(const Statistics &other);
  uint64_t undoneSteps() const;
};

/// IR or other text that a report shows in full.
struct Exhibit {
  std::string title, text;
  /// "right" or "wrong", for an output that a finding has judged.
  std::string judgement;
};

struct Verdict {
  std::vector<Finding> findings;
  Statistics statistics;
  std::vector<Exhibit> exhibits;
  /// Every attempt, call and undo step of the first run.
  std::vector<std::string> trace;
  /// What the conversion does with rollback off, in a sentence.
  std::string withoutRollback;
  /// For a case that misused the rewriter: the action, and the driver's
  /// refusal, which is empty if it passed silently.
  std::string misuse, refusal;

  const Finding *find(llvm::StringRef signature) const;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ORACLE_VERDICT_H
