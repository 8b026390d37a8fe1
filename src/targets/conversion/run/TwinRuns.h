// When a case's first run has a twin, and how that twin is run. Checking and
// exporting must agree on this.

#ifndef ROLLFUZZ_CONVERSION_RUN_TWINRUNS_H
#define ROLLFUZZ_CONVERSION_RUN_TWINRUNS_H

#include "src/targets/conversion/run/Run.h"

namespace rollfuzz {

/// Why the surviving attempts cannot be compared with rollback off, or null.
const Reason *findObstacleToRollbackOff(const Case &input,
                                        const RunRecord &first);

// The settings point into `first`, and are empty if it allows no such twin.

/// For the reuse, skipped and no-rollback twins.
std::optional<RunSettings> settingsForTwin(const Case &input,
                                           const RunRecord &first, Twin twin,
                                           ReuseChoice reuse);
/// For the run with rollback off that must end in a fatal error, at the first
/// result that cannot be legalized.
std::optional<RunSettings> settingsForDeadEnd(const Case &input,
                                              const RunRecord &first);

/// Whether the twin's output should be the first run's.
bool isComparable(Twin twin, const RunRecord &first, const RunRecord &second);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_TWINRUNS_H
