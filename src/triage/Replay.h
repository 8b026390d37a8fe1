// `repro` for one case.

#ifndef ROLLFUZZ_TRIAGE_REPLAY_H
#define ROLLFUZZ_TRIAGE_REPLAY_H

#include "src/probe/Fault.h"
#include "src/triage/Report.h"

#include "llvm/ADT/StringExtras.h"

namespace rollfuzz {

struct ReplaySettings {
  ReuseRuns reuse = ReuseRuns::AsNamed;
  bool trace = false;
};

/// Whether a finding fails a `repro`: all do but the driver's known latent
/// ones.
bool countsInReplay(const Finding &finding, llvm::ArrayRef<KnownFinding> known);

/// Of a case's findings, the one that it is most likely about: a new one before
/// a known one, and then the worst. A known finding's own case is about that.
const Finding *chooseFinding(const Verdict &verdict, llvm::StringRef path,
                             llvm::ArrayRef<KnownFinding> known);

/// Checks the case thoroughly in a fresh process and prints its report. Returns
/// whether a finding counts.
bool replayCase(llvm::raw_ostream &out, const Input &input,
                llvm::StringRef path, llvm::ArrayRef<KnownFinding> known,
                ReplaySettings settings);

} // namespace rollfuzz

#endif // ROLLFUZZ_TRIAGE_REPLAY_H
