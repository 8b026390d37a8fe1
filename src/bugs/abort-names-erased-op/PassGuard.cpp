// In a real pass, it is told from the crash.

#include "src/bugs/PassGuard.h"

using namespace rollfuzz;

static Whenever
    abortNamesErasedOp(+[](const Seen<symptoms::FreedWhileGivingUp> &crash) {
      if (!crash.claim())
        return;
      crash.finding.signature = {Oracle::Sanity, "crash",
                                 "abort-names-erased-op"};
      crash.finding.summary =
          "with rollback off, the error for an illegal result reads the name "
          "of an op that has been freed";
    });
