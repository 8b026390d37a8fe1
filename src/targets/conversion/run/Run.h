// One conversion of a case on the real driver. The runner judges nothing: it
// emits the events of Events.h, for whichever oracles and guards are linked.

#ifndef ROLLFUZZ_CONVERSION_RUN_RUN_H
#define ROLLFUZZ_CONVERSION_RUN_RUN_H

#include "src/oracle/FindingLog.h"
#include "src/targets/conversion/case/Case.h"
#include "src/targets/conversion/run/Reasons.h"

namespace rollfuzz {

/// Whether an attempt that the driver offered was made and kept.
struct Decision {
  Id op;
  /// As in PatternNumber.h.
  int pattern;
  bool made;
  /// It failed without a call, which is allowed with rollback off too.
  bool declined = false;

  bool operator==(const Decision &other) const {
    return op == other.op && pattern == other.pattern && made == other.made;
  }
};

/// A run's way to the first result that the driver could not legalize.
struct DeadEnd {
  std::vector<Decision> decisions;
  /// The decision that began the attempt with that result; empty for a fold.
  std::optional<size_t> attempt;
};

struct RunSettings {
  ReuseChoice reuse;
  /// The first run of a case: every undo is checked, traced and counted.
  bool primary = false;
  /// The case's own `no_rollback` turns it off too.
  bool allowRollback = true;
  /// Its casts will be compared with those of another run.
  bool hasTwin = false;
  /// If set, only the attempts that survived in an earlier run are made.
  const std::vector<Decision> *replay = nullptr;
  /// With rollback off: where `replay` leads, so that the driver must abort.
  const DeadEnd *deadEnd = nullptr;
  /// With rollback off: the first run's `RunRecord::everyDigest`. A pattern may
  /// be handed other values in that mode, and the run then ends unjudged.
  const std::vector<uint64_t> *allowedDigests = nullptr;
  /// The verdict's trace is the run's transcript.
  bool transcribes = false;
};

/// What the twins compare of a run that reached its end.
struct RunOutput {
  bool succeeded = false;
  /// The driver committed its changes. It may then fail to materialize a cast.
  bool committed = false;
  PlainIR ir;
  /// Addresses that a table held after they were freed, and were then reused.
  std::vector<std::string> reusedAddresses;
};

struct RunRecord {
  /// Empty if the run was abandoned.
  std::optional<RunOutput> output;
  /// The decisions outside attempts that were undone.
  std::vector<Decision> decisions;
  /// Set only if a run with rollback off can take the same way.
  std::optional<DeadEnd> deadEnd;
  /// Why the surviving attempts could not run with rollback off, or null.
  const Reason *needsRollback = nullptr;
  /// With rollback off, the driver gave up at a result that it cannot legalize.
  bool gaveUp = false;
  /// How many attempts undid a change other than a cast.
  int realRollbacks = 0;
  /// Identifies the calls that survived.
  uint64_t callDigest = 0;
  /// Of a first run: each value that the digest had, in undone attempts too.
  std::vector<uint64_t> everyDigest;
};

RunRecord runConversion(const Case &input, RunSettings settings,
                        FindingLog &log);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_RUN_H
