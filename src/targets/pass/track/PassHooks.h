// Tells the tracker of each pass, and of each diagnostic.

#ifndef ROLLFUZZ_PASS_TRACK_PASSHOOKS_H
#define ROLLFUZZ_PASS_TRACK_PASSHOOKS_H

#include "src/targets/pass/track/PassTracker.h"

namespace rollfuzz::passes {

/// The hooks last as long as the manager.
void addPassHooks(mlir::PassManager &manager, PassTracker &tracker);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_PASSHOOKS_H
