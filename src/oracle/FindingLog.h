// Collects the findings of one case so that each cause is reported once.
//
// The first thing to go wrong is the finding, and whatever follows is its
// consequence. The exception is a latent difference in one table entry whose
// cause is recognized: it is noted by itself, and checking goes on unaffected.

#ifndef ROLLFUZZ_ORACLE_FINDINGLOG_H
#define ROLLFUZZ_ORACLE_FINDINGLOG_H

#include "src/oracle/Verdict.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/Twine.h"

#include <functional>
#include <optional>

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
};

/// Enough for a small case, which takes a millisecond or two.
inline constexpr int kQuickHangMilliseconds = 200;

/// Thrown to leave a run, from however deep inside the driver.
struct Abandoned {};

class FindingLog {
public:
  /// Fills in a finding's summary and details. It is called only to explain.
  using Explain = llvm::function_ref<void(Finding &)>;

  explicit FindingLog(const CheckOptions &options);
  FindingLog(const FindingLog &) = delete;
  ~FindingLog();

  /// The log of the case being checked, for crash handlers. May be null.
  static FindingLog *current();

  /// Records a latent finding that excuses nothing but itself.
  void note(llvm::StringRef signature, Explain explain);
  /// Records a finding or a consequence. Throws unless the check is thorough.
  void report(const llvm::Twine &signature, Severity severity, Explain explain);
  /// The same, for a state from which the run cannot go on.
  [[noreturn]] void reportAndStop(const llvm::Twine &signature,
                                  Severity severity, Explain explain);
  /// The same, without throwing.
  void record(const llvm::Twine &signature, Severity severity, Explain explain);

  /// Says that a recognized cause is about to do harm. If the run is to stop
  /// before it, this records it and throws. Otherwise it names whatever is
  /// reported next, and is no finding if nothing is.
  void foresee(llvm::StringRef signature, Severity severity, Explain explain);
  void forgetForeseen() { foreseen.reset(); }

  bool hasNoted(llvm::StringRef signature) const {
    return verdict.find(signature);
  }
  /// The finding that later ones are consequences of, or null.
  Finding *root();

  const CheckOptions options;
  Verdict verdict;
  /// Adds the pattern, op, trigger and steps to a finding, while a run lasts.
  std::function<void(Finding &)> addContext;
  /// What is running, such as "undo" of "move-block"; part of a crash's
  /// signature.
  const char *phase = "set-up", *phaseSubject = nullptr;
  /// Gives `Finding::brokenSteps`, for a finding with this signature.
  std::function<std::vector<std::string>(llvm::StringRef)> findBrokenSteps;
  /// The freed IR that a crash has touched, or null.
  Address freedInCrash = nullptr;
  /// Describes the object at an address, for a crash's report.
  std::function<std::string(Address)> describeAddress;

private:
  Finding make(const llvm::Twine &signature, Severity severity,
               Explain explain) const;

  void judgeOutputs(llvm::StringRef signature);

  bool isKnown(llvm::StringRef signature) const {
    return options.known && options.known->contains(signature);
  }

  FindingLog *outer;
  std::optional<Finding> foreseen;
  std::optional<size_t> rootIndex;
  llvm::StringSet<> consequencesSeen;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ORACLE_FINDINGLOG_H
