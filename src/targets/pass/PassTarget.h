// The target `pass`. A case is a lit test: a RUN line for `rollfuzz opt`, and
// IR.

#ifndef ROLLFUZZ_PASS_PASSTARGET_H
#define ROLLFUZZ_PASS_PASSTARGET_H

#include "src/executor/Target.h"
#include "src/targets/pass/run/Settings.h"

namespace rollfuzz {

namespace passes {

/// `ir` may be bytecode. Comment lines are left out, other RUN lines with them.
InputRef makeCase(const Settings &settings, llvm::StringRef ir);

} // namespace passes
} // namespace rollfuzz

#endif // ROLLFUZZ_PASS_PASSTARGET_H
