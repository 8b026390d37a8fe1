// What a case does with `allowPatternRollback = false`.

#ifndef ROLLFUZZ_CONVERSION_ROLLBACKOFF_H
#define ROLLFUZZ_CONVERSION_ROLLBACKOFF_H

#include "src/oracle/FindingLog.h"
#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

/// Runs the case as it stands, but for its rehearsals, up to the first thing
/// that needs a rollback. How it ends goes in `Verdict::withoutRollback`,
/// unless it ends in a bug. Unlike the twin, it needs no earlier run that came
/// to an end.
void runWithRollbackOff(Case input, FindingLog &log);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ROLLBACKOFF_H
