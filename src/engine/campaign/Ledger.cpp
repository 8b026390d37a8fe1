#include "src/engine/campaign/Ledger.h"

#include "src/engine/targets/Executor.h"
#include "src/protocol/Tool.h"
#include "src/records/BuiltInKnown.h"
#include "src/records/Folder.h"
#include "src/records/Report.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;
using namespace std::chrono_literals;

/// Beyond a reduction's deadline.
static constexpr auto kTimeForClues = 4s;

static bool isAmongSymptoms(const FindingSummary &finding) {
  return StringRef(finding.casePath).starts_with(kSymptomsFolder);
}

Ledger::Ledger(const CampaignSettings &settings, Summary &summary,
               Progress &progress)
    : settings(settings), summary(summary), progress(progress) {
  known = confirmKnown(settings.executor->target, settings.known, &unconfirmed);
  signatures = signaturesOf(known);
  erase_if(unconfirmed, [&](const KnownFinding &finding) {
    return signatures.contains(finding.signature);
  });
  summary.fixed.clear();
  for (const KnownFinding &finding : unconfirmed)
    summary.fixed.push_back({finding.name, finding.signature});
}

void Ledger::announceFixed() const {
  for (const KnownFinding &finding : unconfirmed)
    progress.say(fixedText(finding));
}

/// The signature of one of the project's known bugs names its cause, so any
/// case that shows it proves that the bug is still there. An accepted signature
/// may be shared by another bug, and is not recalled.
void Ledger::recallIfKnown(const std::string &signature) {
  const KnownFinding *entry = findKnown(unconfirmed, signature);
  if (!entry || !entry->fault.empty() ||
      !findKnown(builtInKnownFindings(), signature))
    return;
  progress.say("not fixed: " + entry->name + " no longer shows in " +
               entry->path + ", but does in another case");
  known.push_back(*entry);
  signatures.insert(signature);
  auto hasSignature = [&](const auto &other) {
    return other.signature == signature;
  };
  erase_if(unconfirmed, hasSignature);
  erase_if(summary.fixed, hasSignature);
}

bool Ledger::counts(const std::string &signature) const {
  return settings.countsKnown || !signatures.contains(signature);
}

/// Known findings have causes of their own, even where they count.
bool Ledger::isGrouped(const FindingSummary &finding) const {
  return settings.executor->description.hasSymptoms &&
         !signatures.contains(finding.signature);
}

bool Ledger::mayBeSymptom(const FindingSummary &finding) const {
  return isGrouped(finding) &&
         any_of(summary.findings,
                [&](const FindingSummary &other) { return isGrouped(other); });
}

const FindingSummary *Ledger::findCause(const Clues &clues) const {
  for (const FindingSummary &finding : summary.findings) {
    Clues all = finding.clues;
    all.insert(clueIn(Signature::parse(finding.signature)));
    for (const FindingSummary &symptom : summary.symptoms)
      if (symptom.symptomOf == finding.id)
        all.insert(symptom.clues.begin(), symptom.clues.end());
    if (isGrouped(finding) && shareClue(clues, all))
      return &finding;
  }
  return nullptr;
}

/// Replays the case in a fresh process, first as far as it will go.
Verdict Ledger::replay(const LoadedCase &input,
                       const std::string &signature) const {
  CheckOptions options = CheckOptions::inFull(signatures);
  Verdict verdict = input.explain(options);
  options.stopsBeforeKnown = true;
  return verdict.find(signature) ? verdict : input.explain(options);
}

std::vector<std::string> Ledger::signaturesIn(const LoadedCase &input) const {
  std::vector<std::string> found;
  for (const Finding &finding :
       input.check(CheckOptions::asWorker(signatures)).findings)
    found.push_back(finding.signature.text);
  return found;
}

Error Ledger::review(bool driverChanged, const std::string &earlierFault) {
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

Error Ledger::reviewOne(FindingSummary finding, bool driverChanged) {
  const std::string &signature = finding.signature;
  std::string path = joinPath(settings.out, finding.casePath);
  Expected<LoadedCase> input =
      isInside(path, settings.out)
          ? loadRunnableCase(path)
          : makeError(path + ": no such file in the campaign's folder");
  if (!input) {
    progress.say("dropped from the summary: " + toString(input.takeError()));
    return Error::success();
  }
  if (summary.find(signature))
    return Error::success();
  if ((driverChanged || !finding.flaky) &&
      !is_contained(signaturesIn(*input), signature) &&
      !replay(*input, signature).find(signature)) {
    if (!plantedFault.empty() && finding.fault != plantedFault) {
      if (!finding.known) {
        progress.say("shelved: " + path + " was found with " +
                     (finding.fault.empty() ? "no fault" : finding.fault));
        summary.shelved.push_back(finding);
      }
      return Error::success();
    }
    progress.say("fixed: " + Twine(path) + " no longer shows " + signature);
    if (none_of(summary.fixed, [&](const FixedFinding &fixed) {
          return fixed.signature == signature;
        }))
      summary.fixed.push_back({finding.id, signature});
    return Error::success();
  }

  recallIfKnown(signature);
  bool wasKnown = std::exchange(finding.known, !counts(signature));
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
  if (driverChanged || finding.known != wasKnown || isSymptom != wasSymptom)
    return file(finding, *input, isSymptom);
  if (!finding.known && !isSymptom)
    progress.say("still there: " + Twine(signature) + ", in " + path);
  (isSymptom ? summary.symptoms : summary.findings).push_back(finding);
  return Error::success();
}

Error Ledger::file(FindingSummary finding, const LoadedCase &input,
                   bool isSymptom) {
  std::string path = joinPath(
      joinPath(isSymptom ? kSymptomsFolder : kFindingsFolder, finding.id),
      kCaseFile);
  if (isAmongSymptoms(finding) && !isSymptom)
    moved.push_back(finding.casePath);
  finding.casePath = path;
  if (Error error =
          save(finding, input, !isSymptom && !finding.awaitsReduction))
    return error;
  (isSymptom ? summary.symptoms : summary.findings).push_back(finding);
  return Error::success();
}

void Ledger::summaryWasSaved() {
  if (!unannounced.empty()) {
    progress.clear();
    (outs() << std::exchange(unannounced, "")).flush();
  }
  for (const std::string &casePath : std::exchange(moved, {})) {
    std::string path = joinPath(settings.out, casePath);
    StringRef folder = sys::path::parent_path(path);
    for (const std::string &old :
         {path, joinPath(folder, kReportFile), folder.str()})
      std::ignore = sys::fs::remove(old);
  }
}

/// The harm in a known finding's own case, which a sighting seldom shows.
static Severity severityOf(const KnownFinding &entry,
                           const StringSet<> &known) {
  auto input = expectedToOptional(loadRunnableCase(entry.path));
  if (!input)
    return Severity::Latent;
  Verdict verdict = input->check(CheckOptions::inFull(known).forSmallCase());
  const Finding *finding = verdict.find(entry.signature);
  return finding ? finding->severity : Severity::Latent;
}

Error Ledger::save(FindingSummary &saved, const LoadedCase &input,
                   bool prints) {
  const std::string &signature = saved.signature;
  std::string path = joinPath(settings.out, saved.casePath);
  // The report gives places in the file that the case is about to be saved as.
  LoadedCase placed = input;
  placed.file = path;
  Verdict result = replay(placed, signature);
  const Finding *replayed = result.find(signature);
  Finding finding = replayed
                        ? *replayed
                        : Finding{Signature::parse(signature), Severity::Latent,
                                  "a worker saw " + signature};
  saved.summary = finding.summary;
  saved.severity = finding.severity;
  saved.flaky = !replayed;
  if (const KnownFinding *entry = findKnown(known, signature))
    saved.severity = std::max(saved.severity, severityOf(*entry, signatures));

  ReportContext context{findKnown(known, signature),
                        replayCommand(path, plantedFault), saved.flaky};
  std::string report;
  raw_string_ostream out(report);
  printFinding(out, finding, result, context);
  printEvidence(out, result, /*everyOutput=*/false);
  out << "\nTo reproduce: " << context.replay << '\n';
  if (Error error = writeDurably(path, input.printed))
    return error;
  if (Error error = writeDurably(
          joinPath(sys::path::parent_path(path), kReportFile), report))
    return error;
  if (prints && !saved.known) {
    raw_string_ostream screen(unannounced);
    screen.enable_colors(outs().colors_enabled());
    printFinding(screen << '\n', finding, result, context);
  }
  return Error::success();
}

Error Ledger::add(const LoadedCase &input, const std::string &signature,
                  double seconds) {
  if (summary.find(signature))
    return Error::success();
  recallIfKnown(signature);
  auto isTaken = [&](StringRef id) {
    return any_of(concat<FindingSummary>(summary.findings, summary.shelved),
                  [&](const FindingSummary &other) { return other.id == id; });
  };
  // One known case may stand for several signatures, and two folders may use
  // one name.
  const KnownFinding *entry = findKnown(known, signature);
  FindingSummary finding{entry && !isTaken(entry->name) ? entry->name
                                                        : idOf(signature),
                         signature};
  for (int number = 2; isTaken(finding.id); ++number)
    finding.id = idOf(signature) + "-" + itostr(number);
  finding.known = !counts(signature);
  finding.awaitsReduction = !finding.known;
  finding.firstSeenSeconds = seconds;
  return file(finding, input, mayBeSymptom(finding));
}

FindingSummary *Ledger::findUnreduced() const {
  for (FindingSummary &finding :
       concat<FindingSummary>(summary.findings, summary.symptoms))
    if (finding.awaitsReduction)
      return &finding;
  return nullptr;
}

std::string Ledger::work(const FindingSummary &finding,
                         Clock::time_point deadline) const {
  const std::string &signature = finding.signature;
  auto input = expectedToOptional(
      loadRunnableCase(joinPath(settings.out, finding.casePath)));
  if (!input || !(input = input->reduce(signature, signatures, deadline)))
    return "";
  Clues clues;
  if (isGrouped(finding))
    for (const std::string &clue :
         input->findClues(signature, signatures, deadline + kTimeForClues))
      clues.insert(clue);
  bool isSymptom = isAmongSymptoms(finding) && findCause(clues);
  if (!signatures.contains(signature) && !isSymptom)
    input = input->worsen(signature, signatures, deadline);
  return join(clues, "\t") + "\n" + input->printed;
}

Error Ledger::finish(FindingSummary &finding, StringRef result) {
  std::string path = joinPath(settings.out, finding.casePath);
  auto [clues, text] = result.split('\n');
  Expected<LoadedCase> input =
      text.empty() ? loadCase(path)
                   : readCase(settings.executor->target, text, path);
  if (!input)
    return input.takeError();
  finding.awaitsReduction = false;
  finding.clues.clear();
  if (isGrouped(finding))
    finding.clues.insert(clueIn(Signature::parse(finding.signature)));
  for (StringRef clue : split(clues, '\t'))
    if (!clue.empty())
      finding.clues.insert(clue.str());
  if (StringRef(input->printed).contains(kLeftLarge))
    progress.say(finding.signature + " is " + kLeftLarge);
  if (!isAmongSymptoms(finding))
    return save(finding, *input, /*prints=*/true);

  if (const FindingSummary *cause = findCause(finding.clues)) {
    finding.symptomOf = cause->id;
    progress.say(finding.signature + " seems to have the same cause as " +
                 cause->signature);
    return save(finding, *input, /*prints=*/false);
  }
  FindingSummary promoted = finding;
  if (Error error = file(promoted, *input, /*isSymptom=*/false))
    return error;
  erase_if(summary.symptoms, [&](const FindingSummary &symptom) {
    return symptom.signature == promoted.signature;
  });
  return Error::success();
}

Expected<bool> Ledger::reduceSome(Clock::time_point deadline) {
  if (!reduction) {
    const FindingSummary *finding = findUnreduced();
    if (!finding)
      return false;
    reducing = finding->signature;
    progress.say("reducing " + reducing);
    reduction.emplace([&] { ChildProcess::send(work(*finding, deadline)); });
  }
  std::optional<ChildProcess::Ending> ending = reduction->poll();
  if (!ending)
    return false;
  reduction.reset();
  if (Error error = finish(*summary.find(reducing),
                           ending->waitStatus == 0 ? ending->result : ""))
    return std::move(error);
  return true;
}
