// Known findings. Each is a case whose header has a line such as
//
//   // known on 19, 22: snapshot/mappedTo-left/never-undone
//
// One that was accepted from a driver with a planted fault also has
//
//   // planted: FAULT

#ifndef ROLLFUZZ_TRIAGE_KNOWN_H
#define ROLLFUZZ_TRIAGE_KNOWN_H

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace rollfuzz {

struct KnownFinding {
  /// The case file's stem.
  std::string name;
  std::string path, signature;
  /// Whether the header lists this MLIR. A version newer than any that rollfuzz
  /// knows counts as the newest.
  bool isForThisMlir;
  /// The planted fault that it is a finding of; empty for the stock driver.
  std::string fault;
};

/// The header lines for a finding on this MLIR. `fault` may be empty.
std::string printKnownHeader(llvm::StringRef signature, llvm::StringRef fault);

/// Empty if the line is no such header.
std::optional<KnownFinding> parseKnownHeader(llvm::StringRef line);

/// A case file with no such header is an error.
llvm::Expected<std::vector<KnownFinding>>
loadKnownFindings(llvm::ArrayRef<std::string> folders);

/// The signatures of those that are for this MLIR.
llvm::StringSet<> signaturesOf(llvm::ArrayRef<KnownFinding> known);

/// Null if there is none with the signature.
const KnownFinding *findKnown(llvm::ArrayRef<KnownFinding> known,
                              llvm::StringRef signature);

} // namespace rollfuzz

#endif // ROLLFUZZ_TRIAGE_KNOWN_H
