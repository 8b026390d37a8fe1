// `repro` for one case.

#ifndef ROLLFUZZ_ENGINE_TRIAGE_REPLAY_H
#define ROLLFUZZ_ENGINE_TRIAGE_REPLAY_H

#include "src/engine/targets/Executor.h"
#include "src/records/Report.h"

#include "llvm/ADT/StringExtras.h"

namespace rollfuzz {

struct ReplaySettings {
  ReuseRuns reuse = ReuseRuns::AsNamed;
  bool trace = false;
  /// For the replay line, which must give the same status.
  llvm::ArrayRef<std::string> knownFolders;
};

/// Checks the case thoroughly in a fresh process and prints its report. Returns
/// whether a finding counts.
bool replayCase(llvm::raw_ostream &out, const LoadedCase &input,
                llvm::ArrayRef<KnownFinding> known, ReplaySettings settings);

/// The same in one line, which starts with `briefHeading`.
bool replayBriefly(llvm::raw_ostream &out, const LoadedCase &input,
                   llvm::ArrayRef<KnownFinding> known, ReplaySettings settings);

/// Names the release and the file.
std::string briefHeading(llvm::StringRef path);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_TRIAGE_REPLAY_H
