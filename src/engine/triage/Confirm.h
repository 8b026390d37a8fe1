// Whether known findings are still there.

#ifndef ROLLFUZZ_ENGINE_TRIAGE_CONFIRM_H
#define ROLLFUZZ_ENGINE_TRIAGE_CONFIRM_H

#include "src/engine/targets/Executor.h"
#include "src/records/Known.h"

namespace rollfuzz {

/// What has become of a finding, by its own case.
struct Recheck {
  /// What it shows as now. An earlier release may have stored a real pass's
  /// signature without its last parts, and that may stand for several.
  std::vector<std::string> signatures;
  /// If there is none: why that does not prove it fixed; empty if it does.
  std::string doubt;
  /// The doubt is that the case now shows some other harm.
  bool isHarmed = false;
  /// The unknown signatures that the case shows in its place.
  std::vector<std::string> others;

  auto fields() { return std::tie(signatures, doubt, isHarmed, others); }
};

/// A case that `isReduced` needs each of its patterns to get to its bug.
Recheck recheck(const LoadedCase &input, const std::string &signature,
                const llvm::StringSet<> &known, bool isReduced = true);

/// How the first run of a case ends, whatever becomes of its twins. `verdict`
/// is that of a check in full.
Verdict findFirstEnding(const LoadedCase &input, Verdict verdict,
                        const llvm::StringSet<> &known);

/// The line that says of a case that it no longer shows its finding.
std::string goneText(llvm::StringRef path, llvm::StringRef signature,
                     llvm::StringRef doubt);

/// A known finding that its case no longer shows.
struct GoneFinding : KnownFinding {
  Recheck now;
};

/// Those of `known` that `target` can meet and whose cases still show them,
/// with no fault planted unless they came from one. Only these may be excused:
/// a fixed bug must not hide another with its signature. The others are added
/// to `gone` if that is given, and else named on standard error. One planted
/// fault does not fix another.
std::vector<KnownFinding>
confirmKnown(const TargetInfo &target, llvm::ArrayRef<KnownFinding> known,
             std::vector<GoneFinding> *gone = nullptr);

/// If a known finding has only the first parts of `signature`, or may be an
/// earlier name for it, this adds to `known` what that finding's case shows
/// now.
void narrowKnown(std::vector<KnownFinding> &known, llvm::StringRef signature);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_TRIAGE_CONFIRM_H
