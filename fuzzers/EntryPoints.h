// libFuzzer's entry points, which every fuzz target shares.

#ifndef ROLLFUZZ_FUZZERS_ENTRYPOINTS_H
#define ROLLFUZZ_FUZZERS_ENTRYPOINTS_H

#include "src/target/Target.h"

namespace rollfuzz {

/// Each program defines it.
extern const Target &kFuzzedTarget;

} // namespace rollfuzz

#endif // ROLLFUZZ_FUZZERS_ENTRYPOINTS_H
