#include "src/engine/triage/Accept.h"

#include "src/engine/targets/Executor.h"
#include "src/engine/triage/Confirm.h"
#include "src/engine/triage/Examine.h"
#include "src/records/Folder.h"
#include "src/records/Report.h"
#include "src/records/Summary.h"
#include "src/support/Quoting.h"
#include "src/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;
using namespace std::chrono_literals;

/// A campaign names a finding's folder after its signature.
static std::string chooseSignature(const LoadedCase &input, StringRef path,
                                   ArrayRef<KnownFinding> known) {
  Verdict verdict = input.check(CheckOptions::inFull(signaturesOf(known)));
  for (const Finding &finding : verdict.findings)
    if (idOf(finding.signature.text) ==
        sys::path::filename(sys::path::parent_path(path)))
      return finding.signature.text;
  const Finding *chosen = chooseFinding(verdict, path, known);
  return chosen ? chosen->signature.text : "";
}

static Expected<std::string> choosePath(const AcceptSettings &settings,
                                        StringRef signature) {
  if (StringRef(settings.name).contains('/'))
    return makeError("--name takes a file name, with no '/'");
  if (StringRef(settings.name).starts_with("."))
    return makeError("--name must not start with '.', since --known leaves out "
                     "hidden files");
  std::string stem = joinPath(
      settings.out, settings.name.empty() ? idOf(signature) : settings.name);
  // The signature may be known on another MLIR, from another case.
  if (settings.name.empty() && sys::fs::exists(stem + ".mlir"))
    stem += "-on-" + itostr(kMlirVersion);
  if (sys::fs::exists(stem + ".mlir"))
    return makeError(stem + ".mlir exists; choose another --name");
  return stem + ".mlir";
}

std::string rollfuzz::caseFileAt(const std::string &path) {
  return sys::fs::is_directory(path) ? joinPath(path, kCaseFile) : path;
}

Expected<Acceptance> rollfuzz::acceptFinding(const AcceptSettings &settings,
                                             ArrayRef<KnownFinding> known) {
  std::string path = caseFileAt(settings.path);
  Expected<LoadedCase> input = chooseCase(path, known, settings.signature);
  if (!input)
    return input.takeError();
  std::string signature = settings.signature.empty()
                              ? chooseSignature(*input, path, known)
                              : settings.signature;
  if (signature.empty())
    return makeError(path + ": the case has no finding to accept");
  if (const KnownFinding *entry = findKnown(known, signature))
    return Acceptance{signature, entry->path, /*isNew=*/false};
  Expected<std::string> file = choosePath(settings, signature);
  if (!file)
    return file.takeError();

  StringSet<> signatures = signaturesOf(known);
  signatures.insert(signature);
  for (const std::optional<LoadedCase> &candidate :
       {input->reduce(signature, signatures, Clock::now() + 25s),
        std::optional(*input)}) {
    if (!candidate ||
        !is_contained(recheck(*candidate, signature, signatures).signatures,
                      signature))
      continue;
    if (Error error =
            writeDurably(*file, printKnownHeader(signature, plantedFault) +
                                    candidate->printed))
      return std::move(error);
    return Acceptance{signature, *file, /*isNew=*/true};
  }
  return makeError(path + ": the case does not show " + signature);
}

namespace {
/// Where a finding's case or folder lies. All is empty if that is no campaign.
struct Origin {
  std::string id, campaign;
  Summary summary;
};
} // namespace

static Origin originOf(StringRef path) {
  SmallString<256> folder;
  if (sys::fs::real_path(path, folder))
    return {};
  if (!sys::fs::is_directory(folder))
    sys::path::remove_filename(folder);
  StringRef findings = sys::path::parent_path(folder),
            campaign = sys::path::parent_path(findings);
  if (sys::path::filename(findings) != kFindingsFolder)
    return {};
  return {sys::path::filename(folder).str(), campaign.str(),
          expectedToOptional(loadSummary(joinPath(campaign, kSummaryFile)))
              .value_or(Summary())};
}

Error rollfuzz::requireItsFault(StringRef path) {
  if (!plantedFault.empty())
    return requireFault(targetsIn(path.str()));
  Origin origin = originOf(path);
  if (origin.summary.fault.empty() ||
      none_of(origin.summary.findings, [&](const FindingSummary &finding) {
        return finding.id == origin.id && !finding.known;
      }))
    return Error::success();
  return makeError(
      path + ": it was found with " +
      (origin.summary.fault == kAllFixes ? "the fixes" : "a planted fault") +
      "; add" + driverFlag(origin.summary.fault));
}

std::vector<AcceptSettings>
rollfuzz::findSymptoms(const AcceptSettings &finding) {
  auto [id, campaign, summary] = originOf(finding.path);
  std::vector<AcceptSettings> symptoms;
  for (const FindingSummary &symptom : summary.symptoms) {
    std::string path = joinPath(campaign, symptom.casePath);
    if (symptom.symptomOf == id && isInside(path, campaign))
      symptoms.push_back({path, finding.out,
                          finding.name.empty()
                              ? ""
                              : finding.name + "." + idOf(symptom.signature),
                          symptom.signature});
  }
  return symptoms;
}
