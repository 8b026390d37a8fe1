// All that the cases of one file show.

#ifndef ROLLFUZZ_ENGINE_TRIAGE_EXAMINE_H
#define ROLLFUZZ_ENGINE_TRIAGE_EXAMINE_H

#include "src/engine/targets/Inputs.h"
#include "src/records/Known.h"

namespace rollfuzz {

struct Examined {
  Stage stage;
  Verdict verdict;
  /// Those that bear on this case, and an entry for each of its findings that a
  /// fix cures.
  std::vector<KnownFinding> known;

  bool counts() const;
  /// Why it has not checked what the test asked for; empty if it has.
  std::string findShortfall() const;
};

/// Checks the case in full, in a fresh process. After it come the parts of the
/// case that show a second fault behind a known finding.
std::vector<Examined> examine(const Stage &stage,
                              std::vector<KnownFinding> &known, ReuseRuns reuse,
                              bool explains);

/// For a command that works on one finding: the case of the file that shows
/// `signature`. If that is empty: the one with a new finding, or with the
/// worst.
llvm::Expected<LoadedCase> chooseCase(llvm::StringRef path,
                                      llvm::ArrayRef<KnownFinding> known,
                                      llvm::StringRef signature);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_TRIAGE_EXAMINE_H
