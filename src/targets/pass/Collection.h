// The folder in which `opt --out` collects findings. Any number of processes
// may add to it at once, and `report` reads it as it reads a campaign's.

#ifndef ROLLFUZZ_PASS_COLLECTION_H
#define ROLLFUZZ_PASS_COLLECTION_H

#include "src/records/Known.h"
#include "src/targets/pass/run/Check.h"

namespace rollfuzz::passes {

/// Adds the run's counts, and saves each finding that is not there yet. That
/// process then reduces it, while others go on. `settings` are for its case,
/// and `locate` finds its source.
llvm::Error collect(llvm::StringRef folder, CheckResult result,
                    const Settings &settings,
                    llvm::ArrayRef<KnownFinding> known,
                    llvm::function_ref<void(PassFinding &)> locate);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_COLLECTION_H
