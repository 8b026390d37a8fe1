// On 19, the legalizer converts the blocks that a pattern moved, even into an
// op that is erased.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;

static Whenever
    convertsErasedBlock(+[](const Seen<symptoms::Refusal> &refusal) {
      if (!kIsModernMlir && !currentRun().call &&
          refusal.message.starts_with("attempting to insert into a region"))
        claimRefusal(refusal, "by-the-legalizer");
    });
