// The target `pass`. A case is a lit test: a RUN line for `rollfuzz opt`, and
// IR.

#ifndef ROLLFUZZ_PASSES_PASSTARGET_H
#define ROLLFUZZ_PASSES_PASSTARGET_H

#include "src/passes/Settings.h"
#include "src/target/Target.h"

namespace rollfuzz {

extern const Target kPassTarget;

namespace passes {

/// `ir` may be bytecode. Comment lines are left out, other RUN lines with them.
InputRef makeCase(const Settings &settings, llvm::StringRef ir);

} // namespace passes
} // namespace rollfuzz

#endif // ROLLFUZZ_PASSES_PASSTARGET_H
