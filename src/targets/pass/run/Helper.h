// A child process that does one job after another, so that a job costs no fork
// and a crash still costs only its own job. It starts as a copy of this process
// when it is first needed, and again after it has ended.

#ifndef ROLLFUZZ_PASS_RUN_HELPER_H
#define ROLLFUZZ_PASS_RUN_HELPER_H

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace rollfuzz::passes {

using Job = std::string (*)(llvm::StringRef request);

/// What `job` returns in the helper; nothing if the helper ends without an
/// answer, or has none after `seconds`. What it prints is lost.
std::optional<std::string> askHelper(Job job, llvm::StringRef request,
                                     unsigned seconds);

/// For a job that cannot return, as from a crash handler.
[[noreturn]] void answerAndEnd(llvm::StringRef answer);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_RUN_HELPER_H
