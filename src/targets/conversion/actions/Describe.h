#ifndef ROLLFUZZ_CONVERSION_ACTIONS_DESCRIBE_H
#define ROLLFUZZ_CONVERSION_ACTIONS_DESCRIBE_H

#include "src/targets/conversion/actions/Call.h"

namespace rollfuzz {

/// The call as a trace shows it. `ir` is the model after the call, and `made`
/// is what its effect returned.
std::string describeCall(const PlainIR &ir, const Call &call, Id made);

/// The rewriter method behind a kind of call.
const char *methodOf(CallKind kind);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ACTIONS_DESCRIBE_H
