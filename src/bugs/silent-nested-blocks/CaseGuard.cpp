// On 19, the listener is not told of the blocks inside an erased op.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;

static Whenever
    silentNestedBlocks(+[](const Seen<symptoms::WrongNotice> &wrong) {
      if (wrong.notice == Notice::BlockErased && !wrong.wasSent &&
          currentRun().model.blocks[wrong.subject].region != kNone)
        wrong.note(
            {Oracle::Listener, "missing-block-erased", "inside-erased-op"});
    });
