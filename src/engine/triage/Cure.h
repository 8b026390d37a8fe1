// Decides by experiment whether a finding of the driver is new.
//
// A known bug has more symptoms than anyone has listed. So a case with an
// unknown signature is replayed on the build with the fixes, and if that cures
// it, it is a known bug. That says nothing of any other case with the same
// signature.
//
// Only an unchanged release is judged so. A fix may replace the very lines in
// which a planted fault or the user's own change lies, and would then excuse
// it.

#ifndef ROLLFUZZ_ENGINE_TRIAGE_CURE_H
#define ROLLFUZZ_ENGINE_TRIAGE_CURE_H

#include "src/engine/targets/Executor.h"
#include "src/records/Known.h"

namespace rollfuzz {

/// The driver of `fuzz --against`, or null. It takes the place of the fixes: a
/// finding is excused if its case fails there too.
inline Executor *baselineExecutor = nullptr;
inline constexpr llvm::StringLiteral kInBaseline = "in-the-baseline";

/// Whether the target's findings are judged so.
bool triesFixes(const TargetInfo &target);

/// Whether the case runs to its end with all the fixes, and the driver then has
/// no finding. If there is no such build it says so, and is false.
bool isCured(const LoadedCase &input, const Finding &finding,
             llvm::ArrayRef<KnownFinding> known);

/// The name of the known bug whose fix cures it, for which this builds MLIR
/// with fewer fixes. `kSomeKnownBug` if it takes several, or nothing can be
/// built. Empty if it is not cured.
std::string findCure(const LoadedCase &input, const Finding &finding,
                     llvm::ArrayRef<KnownFinding> known);

inline constexpr llvm::StringLiteral kSomeKnownBug = "one-of-the-fixed-bugs";

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_TRIAGE_CURE_H
