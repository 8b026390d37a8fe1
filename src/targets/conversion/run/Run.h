// One conversion of a case on the real driver.

#ifndef ROLLFUZZ_CONVERSION_RUN_RUN_H
#define ROLLFUZZ_CONVERSION_RUN_RUN_H

#include "src/targets/conversion/actions/Call.h"
#include "src/targets/conversion/oracle/Twins.h"
#include "src/targets/conversion/run/Reasons.h"
#include "src/targets/conversion/run/Spectator.h"

namespace rollfuzz {

/// Whether an attempt that the driver offered was made and kept.
struct Decision {
  Id op;
  /// Twice the pattern's position in the case, plus one for its rehearsal.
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
  /// Keeps `RunOutput::committedText`.
  bool hasTwin = false;
  /// If set, only the attempts that survived in an earlier run are made.
  const std::vector<Decision> *replay = nullptr;
  /// With rollback off: where `replay` leads, so that the driver must abort.
  const DeadEnd *deadEnd = nullptr;
  /// With rollback off: the first run's `RunRecord::everyDigest`. A pattern may
  /// be handed other values in that mode, and the run then ends unjudged.
  const std::vector<uint64_t> *allowedDigests = nullptr;
  Spectator *spectator = nullptr;
  /// The verdict's trace is the run's `Transcript`.
  bool transcribes = false;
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
  /// A surviving pattern called `legalize` after making or changing ops, and
  /// this driver then forgets them.
  bool legalizedMidway = false;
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
