// The calls that are running. Prebuilt code has no frame pointers, so this
// reads the unwind tables.

#ifndef ROLLFUZZ_PASS_TRACK_STACK_H
#define ROLLFUZZ_PASS_TRACK_STACK_H

#include "src/targets/pass/track/Lead.h"

namespace rollfuzz::passes {

/// In the handler of a crash, it leaves out the handler's own calls.
Stack captureStack();

/// Whether MLIR's verifier is among the callers.
bool isVerifierRunning();

/// Other code uses the pattern applicator too, as to match alone.
enum class PlainDriver : uint8_t { Greedy, Walk, Other };
/// The innermost one among the callers.
PlainDriver findPlainDriver();

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_STACK_H
