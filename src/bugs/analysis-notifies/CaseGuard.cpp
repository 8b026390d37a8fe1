// An analysis converts a clone, and tells the user's listener of those changes.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;

static Whenever
    analysisNotifies(+[](const Seen<symptoms::NoticeOfNothing> &notice) {
      if (currentRun().input.options.mode == Mode::Analysis)
        notice.note({Oracle::Listener, "false-change", "in-analysis"});
    });
