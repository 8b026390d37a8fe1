// Shards meet a cause through different signatures, so a report groups their
// findings again.

#ifndef ROLLFUZZ_ENGINE_REPORT_GROUPS_H
#define ROLLFUZZ_ENGINE_REPORT_GROUPS_H

#include "src/engine/report/Digest.h"

namespace rollfuzz {

/// Gives them in the order of `Digest::findings`. The first of a group stands
/// for it, and has the others as its symptoms.
std::vector<MergedFinding> groupByCause(std::vector<MergedFinding> findings);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_REPORT_GROUPS_H
