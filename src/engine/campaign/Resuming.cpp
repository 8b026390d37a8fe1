// The part of the ledger that checks the findings of earlier runs again.

#include "src/engine/campaign/Ledger.h"
#include "src/engine/triage/Cure.h"
#include "src/protocol/Channel.h"
#include "src/records/SavedFindings.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace rollfuzz;

/// The driver may have been mended since a worker left them, so those that no
/// longer show are reviewed as symptoms, and not blamed on it as flaky.
Error Ledger::takeStaleSightings() {
  for (const Sighting &sighting :
       readSightings(CampaignFolder(settings.out).inbox())) {
    const std::string &signature = sighting.signature;
    auto input = expectedToOptional(
        readCase(settings.executor->target, sighting.text, sighting.path));
    if (!input || !input->missingApi.empty() || shows(*input, signature))
      continue;
    if (!summary.find(signature) && counts(signature)) {
      FindingSummary &symptom = summary.symptoms.emplace_back(
          startFinding(summary, signature, nullptr, 0));
      symptom.summary = "a worker saw " + signature;
      symptom.casePath = casePathOf(symptom.id, /*isSymptom=*/true);
      symptom.awaitsReduction = true;
      if (Error error = saveCase(settings.out, symptom, input->printed))
        return error;
    }
    if (std::error_code code = sys::fs::remove(sighting.path))
      return createFileError(sighting.path, code);
  }
  return Error::success();
}

Error Ledger::review(bool driverChanged, const std::string &earlierFault) {
  if (driverChanged || summary.runs > 1)
    if (Error error = takeStaleSightings())
      return error;
  for (const GoneFinding &gone : unconfirmed)
    if (auto input = expectedToOptional(loadRunnableCase(gone.path));
        input && input->target == &settings.executor->target)
      if (Error error = post(*input, gone.now.others))
        return error;
  // Findings come first, so that each symptom can look for its own.
  std::vector<FindingSummary> earlier = std::exchange(summary.findings, {});
  append_range(earlier, std::exchange(summary.symptoms, {}));
  for (FindingSummary &finding : earlier)
    finding.fault = earlierFault;
  for (FindingSummary &finding : std::exchange(summary.shelved, {}))
    (finding.fault == plantedFault ? earlier : summary.shelved)
        .push_back(finding);
  for (const FindingSummary &finding : earlier)
    if (Error error = reviewOne(finding, driverChanged))
      return error;
  return Error::success();
}

/// Nothing shows that it is fixed. A known one is saved again when it is next
/// seen.
void Ledger::keepUnreplayed(FindingSummary finding, const Twine &why) {
  if (!counts(finding.signature) || !finding.curedBy.empty())
    return progress.say("dropped from the summary, as it is known: " + why);
  progress.say("still open: " + finding.signature + " cannot be replayed: " +
               why + "; to give it up, remove its entry from " +
               CampaignFolder(settings.out).summary());
  finding.known = finding.awaitsReduction = false;
  if (finding.summary.empty())
    finding.summary = "its case cannot be replayed";
  finding.symptomOf.clear();
  summary.findings.push_back(finding);
}

/// For a finding that its case no longer shows.
Error Ledger::retire(const FindingSummary &finding, const LoadedCase &input,
                     const Recheck &now) {
  if (!plantedFault.empty() && finding.fault != plantedFault) {
    if (!finding.known) {
      progress.say("shelved: " + input.file + " was found with " +
                   (finding.fault.empty() ? "no fault" : finding.fault));
      summary.shelved.push_back(finding);
    }
    return Error::success();
  }
  if (!finding.caseHash.empty() && finding.caseHash != nameOfCase(input.text)) {
    keepUnreplayed(finding, input.file + " has changed since it was saved, and "
                                         "does not show it");
    return post(input, now.others);
  }
  progress.say(goneText(input.file, finding.signature, now.doubt));
  std::vector<FixedFinding> &list =
      now.doubt.empty() ? summary.fixed : summary.undecided;
  // A known finding's own case says whether that is fixed.
  if (!signatures.contains(finding.signature) &&
      none_of(concat<FixedFinding>(summary.fixed, summary.undecided),
              [&](const FixedFinding &other) {
                return other.signature == finding.signature;
              }))
    list.push_back({finding.id, finding.signature, now.doubt});
  if (!now.doubt.empty() && !finding.known)
    summary.shelved.emplace_back(finding).fault = plantedFault;
  return post(input, now.others);
}

Error Ledger::reviewOne(FindingSummary finding, bool driverChanged) {
  const std::string &signature = finding.signature;
  if (summary.find(signature))
    return Error::success();
  std::string path = joinPath(settings.out, finding.casePath);
  Expected<LoadedCase> input =
      isInside(path, settings.out)
          ? loadRunnableCase(path)
          : makeError(path + ": no such file in the campaign's folder");
  if (!input) {
    keepUnreplayed(finding, toString(input.takeError()));
    return Error::success();
  }
  bool isStale = driverChanged;
  if ((driverChanged || !finding.flaky) && !shows(*input, signature)) {
    Recheck now = recheck(*input, signature, signatures,
                          !finding.known && !finding.awaitsReduction);
    if (now.signatures.empty())
      return retire(finding, *input, now);
    if (Error error = post(*input, ArrayRef(now.signatures).drop_front()))
      return error;
    finding.signature = now.signatures.front();
    isStale = true;
    if (summary.find(signature))
      return Error::success();
  }

  recallIfKnown(signature);
  std::string oldCure = std::exchange(finding.curedBy, "");
  if (!settings.countsKnown && counts(signature) &&
      triesFixes(*input->target)) {
    Verdict verdict = replay(*input, signature);
    if (const Finding *shown = verdict.find(signature))
      finding.curedBy = oldCure.empty() ? findCure(*input, *shown, known)
                        : isCured(*input, *shown, known) ? oldCure
                                                         : "";
  }
  bool wasKnown = std::exchange(finding.known,
                                !counts(signature) || !finding.curedBy.empty());
  bool wasSymptom = isAmongSymptoms(finding);
  bool isSymptom = wasSymptom && mayBeSymptom(finding);
  bool isOrphan =
      wasSymptom && none_of(summary.findings, [&](const FindingSummary &other) {
        return other.id == finding.symptomOf && isGrouped(other);
      });
  finding.awaitsReduction =
      !finding.known && (finding.awaitsReduction || wasKnown || isOrphan);
  if (isOrphan || !isSymptom)
    finding.symptomOf.clear();
  if (driverChanged)
    finding.firstSeenSeconds = 0;
  // Nothing says whether the files of a finding without a summary were edited.
  if (finding.summary.empty() && !finding.known)
    finding.caseHash = finding.reportHash = "unknown";
  if (isStale || finding.known != wasKnown || isSymptom != wasSymptom ||
      finding.summary.empty())
    return file(finding, *input, isSymptom);
  if (!finding.known && !isSymptom)
    progress.say("still there: " + Twine(signature) + ", in " + path);
  // It still shows, so it is whole. Its reduction will keep any edit apart.
  if (!finding.awaitsReduction)
    finding.caseHash = nameOfCase(input->text);
  (isSymptom ? summary.symptoms : summary.findings).push_back(finding);
  return Error::success();
}
