// When a fold makes several constants, a pattern on one of them takes the
// others for results of its own, unless an undone attempt has emptied the
// driver's list. So the skipped twin makes attempts that the first run did not.

#ifndef ROLLFUZZ_DRIVER_KNOWN_FOLDLEAVESCONSTANTS_H
#define ROLLFUZZ_DRIVER_KNOWN_FOLDLEAVESCONSTANTS_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

inline const Signature kFoldLeavesConstants{
    Oracle::SkippedTwin, "other-attempts", "constant-of-outer-fold"};

/// An op that is folded in place stays in the list of changed ops likewise. If
/// its pattern calls `legalize`, a pattern in there takes it for its own.
inline const Signature kFoldLeavesRoot{Oracle::Legalizer, "op-not-owed",
                                       "root-of-outer-fold"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_FOLDLEAVESCONSTANTS_H
