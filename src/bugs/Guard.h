// A guard recognizes the cause of one known bug, so that it has a narrow
// signature. It subscribes to events. It may claim a symptom that an oracle has
// `Seen`, or foresee harm, so that a run can stop just before it. Its condition
// is as narrow as the cause, and it never changes what the driver does.

#ifndef ROLLFUZZ_BUGS_GUARD_H
#define ROLLFUZZ_BUGS_GUARD_H

#include "src/driver/track/Events.h"

namespace rollfuzz {

/// Whether this driver may still have the bug.
bool hasBug(const Signature &bug);

/// By when a foreseen harm comes, if it comes at all.
enum class Until : uint8_t { StepEnds, RollbackEnds, RunEnds };

/// As `FindingLog::foresee`, while a `Tracker` lives. The summary is `text`,
/// with `{0}` and `{1}` standing for the names of the objects.
void foresee(const Signature &signature, Severity severity,
             const llvm::Twine &text, std::array<Address, 2> objects = {},
             Until until = Until::RunEnds);

} // namespace rollfuzz

#endif // ROLLFUZZ_BUGS_GUARD_H
