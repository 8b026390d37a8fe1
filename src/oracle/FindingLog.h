// Collects the findings of one case so that each cause is reported once.
//
// The first thing to go wrong is the finding, and whatever follows is its
// consequence. The exception is a latent difference in one table entry whose
// cause is recognized: it is noted by itself, and checking goes on unaffected.

#ifndef ROLLFUZZ_ORACLE_FINDINGLOG_H
#define ROLLFUZZ_ORACLE_FINDINGLOG_H

#include "src/oracle/Subscriber.h"
#include "src/protocol/Verdict.h"
#include "src/support/Address.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/Twine.h"

#include <functional>
#include <optional>

namespace rollfuzz {

/// Leaves a run, from however deep inside the driver. Only the log throws it,
/// so that the verdict always says why.
class RunEnded {
  friend class FindingLog;
  explicit RunEnded() = default;
};

class FindingLog {
public:
  /// Fills in a finding's summary and details. It is called only to explain.
  using Explain = llvm::function_ref<void(Finding &)>;

  explicit FindingLog(const CheckOptions &options);
  FindingLog(const FindingLog &) = delete;
  ~FindingLog();

  /// The log of the case being checked, for crash handlers. May be null.
  static FindingLog *current();

  /// The one place that asks whether a known bug explains what an oracle sees.
  /// If one does, its guard has dealt with it, and the oracle reports nothing.
  template <typename Symptom>
  bool isExplained(const Symptom &symptom, Explain explain = nullptr);

  /// Records a latent finding that excuses nothing but itself.
  void note(const Signature &signature, Explain explain);
  /// Records a finding or a consequence. Throws unless the check is thorough.
  void report(const Signature &signature, Severity severity, Explain explain);
  /// The same, for a state from which the run cannot go on.
  [[noreturn]] void reportAndStop(const Signature &signature, Severity severity,
                                  Explain explain);
  /// The same, without throwing.
  void record(const Signature &signature, Severity severity, Explain explain);

  /// Keeps the first such latent finding back while the run goes on, since its
  /// harm, which says more, may follow.
  void suspect(const Signature &signature, Explain explain);
  /// As a run ends: records that finding, unless there is another by now.
  void settleSuspicion();

  /// Says that a recognized cause is about to do harm. If the run is to stop
  /// before it, this records it and throws. Otherwise it names whatever is
  /// reported next, and is no finding if nothing is.
  void foresee(const Signature &signature, Severity severity, Explain explain);
  void forgetForeseen() { foreseen.reset(); }

  /// The check goes no further than the finding that it has.
  void endAtFinding();
  /// The same, and leaves the run.
  [[noreturn]] void stop();
  /// Leaves a run that rollfuzz cannot judge any further.
  [[noreturn]] void abandon(const Reason &reason);
  /// Leaves a run that has shown all that it was made for.
  [[noreturn]] static void finishEarly() { throw RunEnded(); }

  bool hasNoted(const Signature &signature) const {
    return verdict.find(signature.text);
  }
  /// The finding that later ones are consequences of, or null.
  Finding *root();
  bool isKnown(const Signature &signature) const {
    return options.known && options.known->contains(signature.text);
  }

  const CheckOptions options;
  Verdict verdict;
  /// Adds the pattern, op, trigger and steps to a finding, while a run lasts.
  std::function<void(Finding &)> addContext;
  /// What is running, such as "undo" of "move-block"; part of a crash's
  /// signature.
  const char *phase = "set-up", *phaseSubject = nullptr;
  void enter(const char *next, const char *subject = nullptr) {
    phase = next;
    phaseSubject = subject;
  }
  /// Gives `Finding::brokenSteps`.
  std::function<std::vector<std::string>()> findBrokenSteps;
  /// The freed IR that a crash has touched, or null.
  Address freedInCrash = nullptr;
  /// Describes the object at an address, for a crash's report.
  std::function<std::string(Address)> describeAddress;

private:
  Finding make(const Signature &signature, Severity severity,
               Explain explain) const;

  void judgeOutputs(Oracle oracle);

  FindingLog *outer;
  std::optional<Finding> foreseen, suspicion;
  std::optional<size_t> rootIndex;
  llvm::StringSet<> consequencesSeen;
};

/// The event by which the guards of the known bugs are offered a symptom. The
/// first that claims it, by one of these methods, has it.
template <typename Symptom>
struct Seen : Symptom {
  /// As the log's methods, under the bug's own signature.
  void note(const Signature &signature) const {
    if (claim())
      log.note(signature, explain);
  }
  void report(const Signature &signature, Severity severity) const {
    if (claim())
      log.report(signature, severity, explain);
  }
  /// It follows from the bug, and is no finding. False if it is claimed
  /// already.
  bool claim() const { return !std::exchange(isClaimed, true); }

  FindingLog &log;
  FindingLog::Explain explain;
  mutable bool isClaimed = false;
};

template <typename Symptom>
bool FindingLog::isExplained(const Symptom &symptom, Explain explain) {
  Seen<Symptom> seen{symptom, *this, explain};
  emit(seen);
  return seen.isClaimed;
}

} // namespace rollfuzz

#endif // ROLLFUZZ_ORACLE_FINDINGLOG_H
