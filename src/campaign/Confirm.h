// Whether known findings are still there.

#ifndef ROLLFUZZ_CAMPAIGN_CONFIRM_H
#define ROLLFUZZ_CAMPAIGN_CONFIRM_H

#include "src/target/Target.h"
#include "src/triage/Known.h"

namespace rollfuzz {

/// The check that a known finding's case has to pass.
bool stillShows(const Input &input, const std::string &signature,
                const llvm::StringSet<> &known);

/// Those of `known` whose cases still show them, with no fault planted unless
/// they came from one. Only these may be excused: a fixed bug must not hide
/// another with its signature. The fixed are named on standard error, and added
/// to `fixed` if that is given. One planted fault does not fix another.
std::vector<KnownFinding>
confirmKnown(llvm::ArrayRef<KnownFinding> known,
             std::vector<KnownFinding> *fixed = nullptr);

} // namespace rollfuzz

#endif // ROLLFUZZ_CAMPAIGN_CONFIRM_H
