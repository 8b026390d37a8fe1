// One run of a tool's passes: what is asked of it, and what it gives.

#ifndef ROLLFUZZ_PASS_TRACK_PLAN_H
#define ROLLFUZZ_PASS_TRACK_PLAN_H

#include "src/alloc/ReusePolicy.h"
#include "src/protocol/Verdict.h"

#include "llvm/ADT/StringSet.h"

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
  llvm::StringSet<> spared;
  /// The unit of the limit on the CPU time of one fold or pattern.
  int hangMilliseconds = 1000;
  /// For the whole run; 0 is no limit.
  unsigned mostSeconds = 0;

  bool reusesAddresses() const { return reuse.policy != ReusePolicy::Never; }
  /// Whether it does just what the stock tool would.
  bool isAsStock() const {
    return kind == RunKind::Plain && !reusesAddresses();
  }
};

/// Plain data in shared memory, so that it outlasts any crash.
struct Tally {
  uint64_t conversions = 0, withoutRollback = 0, transformSteps = 0;
  uint64_t failedPasses = 0;
  /// Attempts forced or skipped.
  uint64_t steered = 0;
  uint64_t objects = 0;
  Statistics statistics;
  bool finished = false;
};

struct RunResult {
  Tally tally;
  std::vector<Finding> findings;
  std::string output;
  /// The attempts that a skipped twin should leave out.
  std::vector<uint32_t> undone;
  /// The context of the last attempt that `mostSteered` allowed. It has a
  /// signature if the driver lost track of something in that undo.
  Finding lastSteered;
  /// The pattern to spare in the next run, if one is known to be at fault: its
  /// key, and its part of a signature.
  std::string culprit, culpritFamily;
  /// The last pass that ran a conversion.
  std::string pass;
  /// As `exportCounters` gave them.
  std::string counters;
  /// What the child sends; the parent fills in the rest.
  auto fields() {
    return std::tie(findings, output, undone, lastSteered, culprit,
                    culpritFamily, pass, counters);
  }

  std::string sanitizerReport;
  int waitStatus = 0;
  double cpuSeconds = 0;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_PLAN_H
