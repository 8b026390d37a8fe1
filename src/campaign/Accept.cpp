#include "src/campaign/Accept.h"

#include "src/campaign/Confirm.h"
#include "src/campaign/Folder.h"
#include "src/campaign/Summary.h"
#include "src/probe/Version.h"
#include "src/target/Targets.h"
#include "src/triage/Reduce.h"
#include "src/triage/Replay.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;
using namespace std::chrono_literals;

/// A campaign names a finding's folder after its signature.
static std::string chooseSignature(const Input &input, StringRef path,
                                   ArrayRef<KnownFinding> known) {
  Verdict verdict = checkThoroughly(input, signaturesOf(known));
  for (const Finding &finding : verdict.findings)
    if (idOf(finding.signature) ==
        sys::path::filename(sys::path::parent_path(path)))
      return finding.signature;
  const Finding *chosen = chooseFinding(verdict, path, known);
  return chosen ? chosen->signature : "";
}

static Expected<std::string> choosePath(const AcceptSettings &settings,
                                        StringRef signature) {
  if (StringRef(settings.name).contains('/'))
    return makeError("--name takes a file name, with no '/'");
  std::string stem = joinPath(
      settings.out, settings.name.empty() ? idOf(signature) : settings.name);
  // The signature may be known on another MLIR, from another case.
  if (settings.name.empty() && sys::fs::exists(stem + ".mlir"))
    stem += "-on-" + itostr(kMlirVersion);
  if (sys::fs::exists(stem + ".mlir"))
    return makeError(stem + ".mlir exists; choose another --name");
  return stem + ".mlir";
}

Expected<Acceptance> rollfuzz::acceptFinding(const AcceptSettings &settings,
                                             ArrayRef<KnownFinding> known) {
  std::string path = sys::fs::is_directory(settings.path)
                         ? joinPath(settings.path, kCaseFile)
                         : settings.path;
  Expected<InputRef> input = loadRunnableInput(path);
  if (!input)
    return input.takeError();
  std::string signature = settings.signature.empty()
                              ? chooseSignature(**input, path, known)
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
  InputRef reduced = reduce(*input, signature, signatures, Clock::now() + 25s);
  for (const InputRef &candidate : {reduced, *input}) {
    if (!candidate || !stillShows(*candidate, signature, signatures))
      continue;
    if (Error error =
            writeFile(*file, printKnownHeader(signature, activeFaultName()) +
                                 candidate->print()))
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
  Origin origin = originOf(path);
  if (activeFault >= 0 || origin.summary.fault.empty() ||
      none_of(origin.summary.findings, [&](const FindingSummary &finding) {
        return finding.id == origin.id && !finding.known;
      }))
    return Error::success();
  return makeError(path + ": it was found with a planted fault; add --plant " +
                   shellWord(origin.summary.fault));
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
