// `accept`: makes a finding a known one.

#ifndef ROLLFUZZ_ENGINE_TRIAGE_ACCEPT_H
#define ROLLFUZZ_ENGINE_TRIAGE_ACCEPT_H

#include "src/records/Known.h"

namespace rollfuzz {

struct AcceptSettings {
  /// A case file, or a finding's folder in a campaign.
  std::string path;
  /// The folder of known findings.
  std::string out;
  /// Either may be empty, and is then taken from the finding.
  std::string name, signature;
};

struct Acceptance {
  std::string signature, path;
  /// If not, `path` is the known finding that had the signature already.
  bool isNew;
};

/// The path itself, or the case in a finding's folder.
std::string caseFileAt(const std::string &path);

/// Writes the reduced case with its header, having checked that a campaign will
/// confirm it. It never replaces a file. `known` must be confirmed.
llvm::Expected<Acceptance> acceptFinding(const AcceptSettings &settings,
                                         llvm::ArrayRef<KnownFinding> known);

/// If `path` is a finding in a campaign's folder: the case and the signature of
/// each of its symptoms.
std::vector<AcceptSettings> findSymptoms(const AcceptSettings &finding);

/// Refuses a new finding of a campaign on a planted fault, when none is planted
/// now: the case would stand for whatever else it shows. Also refuses a fault
/// that the case's target lacks.
llvm::Error requireItsFault(llvm::StringRef path);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_TRIAGE_ACCEPT_H
