// One run of a tool's passes: what is asked of it, and what it gives.

#ifndef ROLLFUZZ_PASS_TRACK_PLAN_H
#define ROLLFUZZ_PASS_TRACK_PLAN_H

#include "src/alloc/ReusePolicy.h"
#include "src/protocol/Verdict.h"
#include "src/targets/pass/track/Lead.h"

namespace rollfuzz::passes {

enum class RunKind : uint8_t {
  Plain,
  /// Undoes patterns that succeed, and applies them again.
  Forced,
  /// Skips the attempts that a plain run undid.
  Skipped,
  NoRollback,
};

struct Plan {
  RunKind kind = RunKind::Plain;
  /// Its output and diagnostics are the user's.
  bool visible = false;
  bool listsBlockers = false, showsAccepted = false;
  /// Whether to wait for ASan's report of a crash.
  bool explains = false;
  /// With any reuse nothing is compared, since objects are told by address.
  ReuseChoice reuse;
  uint64_t forceMask = 0;
  /// In ascending order, as a plain run gave them.
  std::vector<uint32_t> skips;
  /// Only so many attempts are forced or skipped, and none of these patterns.
  uint64_t mostSteered = ~uint64_t{0};
  std::vector<std::string> spared;
  /// For `NoRollback`: if set, rollback stays on in every other pass.
  std::string onlyPass;
  /// An op that nothing legalizes is let stand, so that the conversion goes on.
  /// An op that a pattern made is let stand only in `onlyPass`.
  bool goesOn = false;
  /// Even in a conversion that asks for it to be off.
  bool turnsRollbackOn = false;
  /// Patterns and folders that are never tried, by their keys; and attempts
  /// that are not made in `onlyPass`, as `RunResult::blockingAttempts` names
  /// them. Sorted.
  std::vector<std::string> leftOut;
  /// Attempts that are not made, since the driver crashed after them; see
  /// `Journal::keyOfAvoided`.
  std::vector<std::string> avoided;
  /// If set, the output is the IR that this pass would have been given.
  std::string endsBefore;
  /// The run is the unchecked tool's, in a program that is started anew. It
  /// gives only `output`.
  bool startsAfresh = false;
  /// Checks the patterns that nothing undoes; see Rules.h.
  bool checksRules = false;
  /// These fill in `stages`, `applied`, `explanations`, `counts` and
  /// `attemptHashes` of the result.
  bool hashesStages = false, listsApplied = false, explainsFailures = false,
       countsPatterns = false, hashesAttempts = false;
  /// Patterns that are never tried are counted too, which takes long.
  bool countsOffered = false;
  /// Another run's `attemptHashes`. This run ends at the first attempt that
  /// differs, which `lastSteered`, `culpritFamily` and `traced` then name.
  std::vector<uint64_t> expectedHashes;
  /// If not 0, the heap and the stack start out in a state of that number.
  unsigned disturbance = 0;
  /// Verifies each op as it is made or modified, to say who made it invalid.
  bool verifiesEachOp = false;
  /// Watches nothing, and gives the time of each conversion in `counts`.
  bool timesConversions = false;
  /// The run is only there to catch `deed`, and ends once it has.
  bool traces = false;
  Deed deed;
  /// The unit of the limit on the CPU time of one fold or pattern.
  int hangMilliseconds = 1000;
  /// A run that passes that limit is given so long before it is called a hang.
  int patienceSeconds = 0;
  /// For the whole run; 0 is no limit.
  unsigned mostSeconds = 0;

  bool reusesAddresses() const { return reuse.policy != ReusePolicy::Never; }
  bool turnsRollbackOffIn(llvm::StringRef pass) const {
    return kind == RunKind::NoRollback &&
           (onlyPass.empty() || onlyPass == pass);
  }
  /// Whether it does just what the stock tool would.
  bool isAsStock() const {
    return kind == RunKind::Plain && !reusesAddresses() && !goesOn;
  }

  /// What a run in the helper process heeds.
  auto fields() {
    return std::tie(kind, listsBlockers, showsAccepted, reuse.policy,
                    reuse.passOver, forceMask, skips, mostSteered, spared,
                    onlyPass, goesOn, turnsRollbackOn, leftOut, avoided,
                    endsBefore, checksRules, hashesStages, listsApplied,
                    explainsFailures, countsPatterns, countsOffered,
                    hashesAttempts, expectedHashes, disturbance, verifiesEachOp,
                    timesConversions, hangMilliseconds);
  }
};

/// What is running, for a crash that leaves the process unable to say.
struct Whereabouts {
  using Text = std::array<char, 96>;
  static void set(Text &text, llvm::StringRef to) {
    size_t size = std::min(to.size(), text.size() - 1);
    std::copy_n(to.begin(), size, text.begin());
    text[size] = 0;
  }
  /// Each is empty outside one. `pattern` is a family.
  Text pass{}, pattern{}, op{};
};

/// Plain data in shared memory, so that it outlasts any crash.
struct Tally {
  uint64_t conversions = 0, withoutRollback = 0, transformSteps = 0;
  uint64_t passes = 0, failedPasses = 0;
  /// The parts of the input that were parsed, and so reached the passes.
  uint64_t parts = 0;
  /// Attempts forced or skipped.
  uint64_t steered = 0;
  uint64_t objects = 0;
  Statistics statistics;
  Whereabouts whereabouts;
  bool finished = false;
  /// The tool's own verdict, for which an expected error is none.
  bool succeeded = false;
};

/// Something to say about one pass.
struct PassNote {
  std::string pass, text;
  auto fields() { return std::tie(pass, text); }
};

/// A pattern or a folder that changed the IR, on one kind of op in one pass.
struct Applied {
  /// For `Plan::leftOut`.
  std::string key;
  /// The pattern's name, which is empty for a folder; its part of a signature.
  std::string pattern, family;
  /// The op's name, and the first such op as a finding shows it.
  std::string opName, op;
  std::string pass;
  /// The number of the first such attempt.
  int attempt = kNoAttempt;
  auto fields() {
    return std::tie(key, pattern, family, opName, op, pass, attempt);
  }
};

/// A finding about a pattern that nothing undoes.
struct BreachNote {
  std::string signature, pass;
  /// Its attempts that changed the IR and failed, for `Plan::leftOut`.
  std::vector<std::string> failedAttempts;
  auto fields() { return std::tie(signature, pass, failedAttempts); }
};

/// A finding that stands only if the number is in the output, and not in the
/// input.
struct SuspectNumber {
  std::string signature, number;
  /// Then a fresh process must not give it either.
  bool isAddress = false;
  auto fields() { return std::tie(signature, number, isAddress); }
};

/// Why one conversion failed.
struct Explanation {
  Finding finding;
  Lead lead;
  auto fields() { return std::tie(finding, lead); }
};

struct RunResult {
  Tally tally;
  std::vector<Finding> findings;
  std::vector<Lead> leads;
  /// What `Plan::traces` asked for.
  Lead traced;
  std::string output;
  /// The attempts that a skipped twin should leave out.
  std::vector<uint32_t> undone;
  /// The context of the last attempt that `mostSteered` allowed. It has a
  /// signature if the driver lost track of something in that undo.
  Finding lastSteered;
  /// The pattern to spare in the next run, if one is known to be at fault: its
  /// key, and its part of a signature.
  std::string culprit, culpritFamily;
  int culpritAttempt = kNoAttempt;
  /// The signature of the change that a forced undo left. The run went on from
  /// there, unforced and unchecked, to show what becomes of the output.
  std::string spoiler;
  /// Those that ran a conversion with rollback on, each once, in order.
  std::vector<std::string> passes;
  /// The first that signalled a failure.
  std::string failedPass;
  /// For each conversion that failed: the op at which it did.
  std::vector<PassNote> failures;
  /// After each pass: a hash of the op that it ran on.
  std::vector<PassNote> stages;
  std::vector<std::string> blockingAttempts;
  /// In the order in which they began.
  std::vector<Applied> applied;
  std::vector<BreachNote> breaches;
  std::vector<SuspectNumber> suspectNumbers;
  std::vector<Explanation> explanations;
  std::vector<Count> counts, blockers;
  std::vector<uint64_t> attemptHashes;
  /// Several attempts had a hand in an op that does not verify.
  bool doubtsAuthor = false;
  /// The output is sent apart from the other fields.
  uint64_t outputSize = 0;
  /// What the child sends; the parent fills in the rest.
  auto fields() {
    return std::tie(findings, leads, traced, outputSize, undone, lastSteered,
                    culprit, culpritFamily, culpritAttempt, spoiler, passes,
                    failedPass, failures, stages, blockingAttempts, applied,
                    breaches, suspectNumbers, explanations, counts, blockers,
                    attemptHashes, doubtsAuthor);
  }

  std::string sanitizerReport;
  int waitStatus = 0;
  double cpuSeconds = 0;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_PLAN_H
