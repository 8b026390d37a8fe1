// A block leaves a region of an `OperationState`, as when its types are
// converted there. The undo puts it back, though that region is long gone.

#ifndef ROLLFUZZ_BUGS_DEAD_REGION_HARM_H
#define ROLLFUZZ_BUGS_DEAD_REGION_HARM_H

#include "src/bugs/Guard.h"

namespace rollfuzz {

inline void foreseeDeadRegion(const Step &undone) {
  if (undone.leftLooseRegion)
    foresee({Oracle::Sanity, "crash", "block-returns-to-dead-region"},
            Severity::Crash,
            "the rollback writes to an OperationState's freed region, to put "
            "back {0}",
            {undone.subject}, Until::StepEnds);
}

} // namespace rollfuzz

#endif // ROLLFUZZ_BUGS_DEAD_REGION_HARM_H
