// Known findings. Each is a case whose header has a line such as
//
//   // known on 19, 22: snapshot/mappedTo-left/never-undone
//
// One that was accepted from a driver with a planted fault also has
//
//   // planted: FAULT

#ifndef ROLLFUZZ_RECORDS_KNOWN_H
#define ROLLFUZZ_RECORDS_KNOWN_H

#include "src/protocol/Verdict.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

#include <vector>

namespace rollfuzz {

struct KnownFinding {
  /// The case file's stem.
  std::string name;
  std::string path, signature;
  /// Whether the header covers this MLIR.
  bool isForThisMlir;
  /// The planted fault that it is a finding of; empty for the stock driver.
  std::string fault;
};

/// The header lines for a finding on this MLIR. `fault` may be empty.
std::string printKnownHeader(llvm::StringRef signature, llvm::StringRef fault);

/// Whether a list such as "19, 22, not 23" covers a major version. From 22 on,
/// a version stands for the later ones too, up to one that follows "not".
bool coversVersion(llvm::StringRef versions, int version,
                   bool isBetweenReleases);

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

/// What summaries call a known bug: its name, or failing that its signature.
std::string nameOfKnown(llvm::ArrayRef<KnownFinding> known,
                        llvm::StringRef signature);

/// Whether the file is the known finding's case, or a campaign's copy of it.
bool isCaseOf(llvm::StringRef path, const KnownFinding *entry);

/// Whether a finding fails a `repro`: all do but the driver's known latent
/// ones.
bool countsInReplay(const Finding &finding, llvm::ArrayRef<KnownFinding> known);

/// Of a case's findings, the one that it is most likely about: a new one before
/// a known one, and then the worst. A known finding's own case is about that.
const Finding *chooseFinding(const Verdict &verdict, llvm::StringRef path,
                             llvm::ArrayRef<KnownFinding> known);

} // namespace rollfuzz

#endif // ROLLFUZZ_RECORDS_KNOWN_H
