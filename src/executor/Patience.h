// Tells a hang from a slow case.
//
// Workers and reductions give a run little time. Before anyone is told of a
// hang, the case gets far more.

#ifndef ROLLFUZZ_EXECUTOR_PATIENCE_H
#define ROLLFUZZ_EXECUTOR_PATIENCE_H

#include "src/executor/Target.h"

namespace rollfuzz {

using Checker =
    llvm::function_ref<Verdict(const Input &, const CheckOptions &)>;

/// What `check` gives. If that is a hang with no known cause, it is what
/// `check` gives with the far larger budget.
Verdict checkPatiently(const Input &input, CheckOptions options, Checker check);

} // namespace rollfuzz

#endif // ROLLFUZZ_EXECUTOR_PATIENCE_H
