// Whether known findings are still there.

#ifndef ROLLFUZZ_ENGINE_TRIAGE_CONFIRM_H
#define ROLLFUZZ_ENGINE_TRIAGE_CONFIRM_H

#include "src/engine/targets/Executor.h"
#include "src/records/Known.h"

namespace rollfuzz {

/// The check that a known finding's case has to pass.
bool stillShows(const LoadedCase &input, const std::string &signature,
                const llvm::StringSet<> &known);

std::string fixedText(const KnownFinding &finding);

/// Those of `known` that `target` can meet and whose cases still show them,
/// with no fault planted unless they came from one. Only these may be excused:
/// a fixed bug must not hide another with its signature. The others are added
/// to `fixed` if that is given, and else named on standard error. One planted
/// fault does not fix another.
std::vector<KnownFinding>
confirmKnown(const TargetInfo &target, llvm::ArrayRef<KnownFinding> known,
             std::vector<KnownFinding> *fixed = nullptr);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_TRIAGE_CONFIRM_H
