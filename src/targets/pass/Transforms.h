// The checks on transform scripts, for any host.

#ifndef ROLLFUZZ_PASS_TRANSFORMS_H
#define ROLLFUZZ_PASS_TRANSFORMS_H

#include "src/targets/pass/run/Host.h"

namespace rollfuzz::passes {

/// What `Host::watchTransforms` holds. The program must link an interpreter.
std::function<size_t()> watchTransforms(FindingLog &log, llvm::StringRef input);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRANSFORMS_H
