#include "src/engine/campaign/Ledger.h"

#include "src/engine/triage/Cure.h"
#include "src/protocol/Tool.h"
#include "src/records/BuiltInKnown.h"
#include "src/records/Folder.h"
#include "src/records/SavedFindings.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;
using namespace std::chrono_literals;

/// Beyond a reduction's deadline.
static constexpr auto kTimeForClues = 4s;

Ledger::Ledger(const CampaignSettings &settings, Summary &summary,
               Progress &progress)
    : settings(settings), summary(summary), progress(progress) {
  known = confirmKnown(settings.executor->target, settings.known, &unconfirmed);
  signatures = signaturesOf(known);
  erase_if(unconfirmed, [&](const KnownFinding &finding) {
    return signatures.contains(finding.signature);
  });
  summary.fixed.clear();
  summary.undecided.clear();
  for (const GoneFinding &finding : unconfirmed)
    (finding.now.doubt.empty() ? summary.fixed : summary.undecided)
        .push_back({finding.name, finding.signature, finding.now.doubt});
}

void Ledger::announceGone() const {
  for (const GoneFinding &finding : unconfirmed)
    progress.say(goneText(finding.path, finding.signature, finding.now.doubt));
}

/// The signature of one of the project's known bugs names its cause, so any
/// case that shows it proves that the bug is still there. An accepted signature
/// may be shared by another bug, and is not recalled.
void Ledger::recallIfKnown(const std::string &signature) {
  auto hasSignature = [&](const auto &other) {
    return other.signature == signature;
  };
  auto entry = find_if(unconfirmed, hasSignature);
  if (entry == unconfirmed.end() || !entry->fault.empty() ||
      !findKnown(builtInKnownFindings(), signature))
    return;
  progress.say("not fixed: " + entry->name + " no longer shows in " +
               entry->path + ", but does in another case");
  known.push_back(*entry);
  signatures.insert(signature);
  erase_if(unconfirmed, hasSignature);
  erase_if(summary.fixed, hasSignature);
  erase_if(summary.undecided, hasSignature);
}

bool Ledger::counts(const std::string &signature) const {
  return settings.countsKnown || !signatures.contains(signature);
}

/// Known findings have causes of their own, even where they count.
bool Ledger::isGrouped(const FindingSummary &finding) const {
  return settings.executor->description.hasSymptoms &&
         !signatures.contains(finding.signature) && finding.curedBy.empty();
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

bool Ledger::shows(const LoadedCase &input,
                   const std::string &signature) const {
  return is_contained(signaturesIn(input), signature) ||
         replay(input, signature).find(signature);
}

bool Ledger::isSettled(const std::string &signature) const {
  const FindingSummary *saved = summary.find(signature);
  return saved && saved->curedBy.empty() &&
         sys::fs::exists(joinPath(settings.out, saved->casePath));
}

Error Ledger::post(const LoadedCase &input, ArrayRef<std::string> shown) const {
  for (const std::string &signature : shown)
    if (Error error = postSighting(CampaignFolder(settings.out).inbox(),
                                   {signature, input.printed}))
      return error;
  return Error::success();
}

Error Ledger::file(FindingSummary finding, const LoadedCase &input,
                   bool isSymptom) {
  if (isAmongSymptoms(finding) && !isSymptom)
    moved.push_back(finding.casePath);
  finding.casePath = casePathOf(finding.id, isSymptom);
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
  const KnownFinding *entry = findKnown(known, signature);
  KnownFinding cure{saved.curedBy};
  ReportContext context{cure.name.empty() ? entry : &cure,
                        savedReplayCommand(path, plantedFault), !replayed};
  // A case that is in its place already stays as it is, comments and all.
  if (expectedToOptional(readFile(path)) != input.text) {
    if (Error error = saveCase(settings.out, saved, input.printed))
      return error;
  } else if (!saved.awaitsReduction || saved.caseHash.empty()) {
    saved.caseHash = nameOfCase(input.text);
  }
  if (Error error = saveReport(settings.out, saved, finding, result, context))
    return error;
  if (entry)
    saved.severity = std::max(saved.severity, severityOf(*entry, signatures));
  if (prints && !saved.known) {
    raw_string_ostream screen(unannounced);
    screen.enable_colors(outs().colors_enabled());
    printFinding(screen << '\n', finding, result, context);
  }
  return Error::success();
}

Error Ledger::add(const LoadedCase &input, const std::string &signature,
                  double seconds) {
  recallIfKnown(signature);
  FindingSummary *saved = summary.find(signature);
  std::string cure;
  if (!signatures.contains(signature) && Signature::parse(signature).isHang())
    if (std::vector<std::string> shown = signaturesIn(input);
        !is_contained(shown, signature)) {
      progress.say("a case that a worker took for " + signature +
                   " is only slow");
      return post(input, shown);
    }
  // A pass may take its patterns from whichever dialects a worker has loaded,
  // so a fresh process may blame another for the same wrong result.
  auto isResult = [](StringRef text) {
    return Signature::parse(text).oracle == Oracle::Result;
  };
  if (!signatures.contains(signature) && isResult(signature))
    if (std::vector<std::string> shown = signaturesIn(input);
        !is_contained(shown, signature) && any_of(shown, isResult))
      return post(input, shown);
  if (!settings.countsKnown && counts(signature) && triesFixes(*input.target)) {
    Verdict verdict = replay(input, signature);
    const Finding *finding = verdict.find(signature);
    if (finding && saved && isCured(input, *finding, known))
      return Error::success();
    if (finding && !saved)
      cure = findCure(input, *finding, known);
  }
  if (saved) {
    // It has lost its case, or it was known only by a case that a fix cures.
    saved->curedBy.clear();
    saved->known = !counts(signature);
    saved->awaitsReduction = !saved->known;
    return save(*saved, input, /*prints=*/false);
  }
  if (!cure.empty())
    progress.say(signature + " is known as " + cure +
                 (cure == kInBaseline ? "" : ", whose fix cures it"));
  FindingSummary finding =
      startFinding(summary, signature, findKnown(known, signature), seconds);
  finding.curedBy = cure;
  finding.known = !counts(signature) || !cure.empty();
  finding.awaitsReduction = !finding.known;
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
  std::optional<LoadedCase> original = expectedToOptional(
      loadRunnableCase(joinPath(settings.out, finding.casePath)));
  std::optional<LoadedCase> input =
      original ? original->reduce(signature, signatures, deadline) : original;
  if (!input)
    return "";
  Clues clues;
  if (isGrouped(finding))
    for (const std::string &clue :
         input->findClues(signature, signatures, deadline + kTimeForClues))
      clues.insert(clue);
  bool isSymptom = isAmongSymptoms(finding) && findCause(clues);
  if (!signatures.contains(signature) && !isSymptom)
    input = input->worsen(signature, signatures, deadline);
  // Reducing may have slipped from a new bug into a known one.
  if (!settings.countsKnown && triesFixes(*input->target)) {
    Verdict verdict = replay(*input, signature);
    if (const Finding *shown = verdict.find(signature);
        shown && isCured(*input, *shown, known))
      input = original;
  }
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
