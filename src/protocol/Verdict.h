// How a case is to be checked, and what that gives, for any target.

#ifndef ROLLFUZZ_PROTOCOL_VERDICT_H
#define ROLLFUZZ_PROTOCOL_VERDICT_H

#include "src/protocol/DriverTerms.h"
#include "src/protocol/Signature.h"
#include "src/support/Names.h"

#include "llvm/ADT/StringSet.h"

#include <array>
#include <string>
#include <vector>

namespace rollfuzz {

enum class ReuseRuns : uint8_t { AsNamed, Never, Forced };

/// Which checks run. The weaker sets exist to be measured against.
enum class Checks : uint8_t {
  All,
  /// ASan, assertions, the verifier and the reuse twin.
  Allocator,
  /// ASan, assertions and the verifier, on the ordinary heap.
  Sanitizer,
  None,
};

/// Enough for a small case, which takes a millisecond or two.
inline constexpr int kQuickHangMilliseconds = 200;

struct CheckOptions {
  /// Runs every twin and goes on after a finding, to show its worst harm.
  /// Otherwise only the twin that the case names runs, up to the first finding.
  bool thorough = false;
  /// Fills in everything that a report shows.
  bool explain = false;
  ReuseRuns reuse = ReuseRuns::AsNamed;
  Checks checks = Checks::All;
  /// A finding with one of these signatures is never another's consequence.
  const llvm::StringSet<> *known = nullptr;
  /// A run stops just before a known crash or hang, rather than showing it.
  bool stopsBeforeKnown = false;
  /// The CPU time after which a run is a hang.
  int hangMilliseconds = 1000;

  static CheckOptions asWorker(const llvm::StringSet<> &known,
                               Checks checks = Checks::All) {
    return {false, false, ReuseRuns::AsNamed, checks, &known, true};
  }
  static CheckOptions inFull(const llvm::StringSet<> &known,
                             ReuseRuns reuse = ReuseRuns::AsNamed) {
    return {true, false, reuse, Checks::All, &known};
  }
  CheckOptions forSmallCase() const {
    CheckOptions quick = *this;
    quick.hangMilliseconds = kQuickHangMilliseconds;
    return quick;
  }

  auto fields() {
    return std::tie(thorough, explain, reuse, checks, stopsBeforeKnown,
                    hangMilliseconds);
  }
};

/// From the mildest to the worst.
enum class Severity : uint8_t { Latent, Crash, WrongIR, WrongResult };
inline constexpr std::array kSeverityNames{"latent", "crash", "wrong IR",
                                           "wrong result"};

struct Finding {
  Signature signature;
  /// The worst harm shown, by the finding or by what followed from it.
  Severity severity = Severity::Latent;

  // From here to `consequences`, only a check that explains fills them in.

  std::string summary;
  std::vector<std::string> details;
  std::string pattern, op;
  /// For a real pass: its name, whose fault the finding is, and whether it
  /// shows without forced rollback.
  std::string pass, blame, forcing;
  /// The code at fault and its callers, where there are symbols.
  std::vector<std::string> source;
  /// What set the rollback off.
  std::string trigger;
  /// The worst class of action that the run had used.
  std::string usage;
  /// The numbered lines of the trace that lead to the finding.
  std::vector<std::string> steps;
  /// The summaries and details of later findings in the same case.
  std::vector<std::string> consequences;
  /// Their signatures.
  std::vector<Signature> followers;

  /// The parts of the driver's work that may have gone wrong, such as "the undo
  /// of move-op", or a real pass's code. Empty if the target cannot tell.
  std::vector<std::string> brokenSteps;
  /// It came from `FindingLog::note`.
  bool isNote = false;

  auto fields() {
    return std::tie(signature, severity, summary, details, pattern, op, pass,
                    blame, forcing, source, trigger, usage, steps, consequences,
                    followers, brokenSteps, isNote);
  }
};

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

  auto fields() {
    return std::tie(cases, casesWithRealUndo, rollbacks, reuses,
                    noRollbackTwins, payloadOps, patterns, undone);
  }
};

/// IR or other text that a report shows in full.
struct Exhibit {
  std::string title, text;
  /// "right" or "wrong", for an output that a finding has judged.
  std::string judgement;

  auto fields() { return std::tie(title, text, judgement); }
};

/// How far the check of a case got.
enum class Ending : uint8_t {
  /// To its end, or to a finding that is not known.
  Checked,
  /// To a known bug, past which nothing could be judged.
  Stopped,
  /// To something that rollfuzz cannot judge, in the first run or in a twin.
  Abandoned,
  /// To a real pass that failed, so that the rest of the case never ran.
  Failed,
};

/// Why a check is abandoned. The name is what summaries count it under.
struct Reason {
  const char *name, *explanation;
};

/// How often something happened, such as that a function could not be run.
struct Count {
  /// The heading that summaries list it under, and its row there.
  std::string topic, name;
  uint64_t times = 1;

  auto fields() { return std::tie(topic, name, times); }
};
inline constexpr llvm::StringLiteral kFunctionsRun = "functions run",
                                     kFunctionsNotRun = "functions not run";

struct Verdict {
  Ending ending = Ending::Checked;
  /// The known bug's signature, the name of the `Reason` and its explanation,
  /// or the pass that failed.
  std::string cause, explanation;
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

  /// The parts of the case that had no effect, such as a skipped action.
  std::vector<std::string> remarks;
  /// What a campaign counts beside the ending.
  std::vector<Count> counts;

  /// What ASan printed, if the check was asked to explain.
  std::string sanitizerReport;

  const Finding *find(llvm::StringRef signature) const;
  /// The first of these to be called decides the ending.
  void stopAt(const Signature &known);
  void abandon(const Reason &reason);
  void failIn(llvm::StringRef pass);

  auto fields() {
    return std::tie(ending, cause, explanation, findings, statistics, exhibits,
                    trace, withoutRollback, misuse, refusal, remarks, counts,
                    sanitizerReport);
  }
};

} // namespace rollfuzz

#endif // ROLLFUZZ_PROTOCOL_VERDICT_H
