// On 19, a fold in place is not logged, so no rollback undoes it.

#ifndef ROLLFUZZ_DRIVER_KNOWN_FOLDSURVIVES_H
#define ROLLFUZZ_DRIVER_KNOWN_FOLDSURVIVES_H

#include "src/driver/track/Snapshot.h"

namespace rollfuzz::known {

inline const Signature kFoldSurvives{Oracle::Snapshot, "ir-properties",
                                     "folded-in-place"};

inline bool isSurvivingFold(const Fact &changed, const Witness &witness) {
  return changed.aspect == Aspect::Properties &&
         witness.wasFoldedInPlace(changed.subject);
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_FOLDSURVIVES_H
