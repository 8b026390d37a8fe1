// What `repro` prints.

#ifndef ROLLFUZZ_ENGINE_TRIAGE_REPLAY_H
#define ROLLFUZZ_ENGINE_TRIAGE_REPLAY_H

#include "src/engine/triage/Examine.h"
#include "src/records/Report.h"

#include "llvm/ADT/StringExtras.h"

namespace rollfuzz {

struct ReplaySettings {
  ReuseRuns reuse = ReuseRuns::AsNamed;
  bool trace = false;
  /// For the replay line, which must give the same status.
  llvm::ArrayRef<std::string> knownFolders;
};

void printReplay(llvm::raw_ostream &out, const Examined &examined,
                 ReplaySettings settings);

/// One line for all the cases of a file, which starts with `briefHeading`.
void printBriefly(llvm::raw_ostream &out, llvm::ArrayRef<Examined> cases,
                  bool hasProblem);

/// Names the release and the file.
std::string briefHeading(llvm::StringRef path);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_TRIAGE_REPLAY_H
