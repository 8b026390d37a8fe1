#include "src/engine/triage/Replay.h"

#include "src/support/Files.h"
#include "src/support/Quoting.h"
#include "src/support/Version.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

static void printEnding(raw_ostream &out, const Verdict &verdict,
                        ArrayRef<KnownFinding> known) {
  if (verdict.ending == Ending::Stopped)
    out << "  not checked in full: stopped at the known bug "
        << nameOfKnown(known, verdict.cause) << '\n';
  else if (verdict.ending == Ending::Abandoned)
    out << "  not checked in full: " << verdict.explanation << " ("
        << verdict.cause << ")\n";
  else if (verdict.ending == Ending::Failed)
    out << "  not checked in full: " << printable(verdict.cause) << " fails\n";
}

static void printMisuse(raw_ostream &out, const Verdict &verdict) {
  if (verdict.misuse.empty())
    return;
  out << "  misuse, which is no bug in MLIR: " << verdict.misuse
      << (verdict.refusal.empty() ? "; MLIR let it pass"
                                  : "; MLIR refused it: " + verdict.refusal)
      << '\n';
}

/// A worker stops a case at a known bug's cause, and saves it under that bug's
/// name, without seeing whether harm follows.
static void printHarmlessStop(raw_ostream &out, const LoadedCase &input,
                              const Verdict &inFull,
                              ArrayRef<KnownFinding> known) {
  for (const KnownFinding &entry : known)
    if (entry.isForThisMlir && isCaseOf(input.file, &entry) &&
        !inFull.find(entry.signature) &&
        input.check(CheckOptions::asWorker(signaturesOf(known)))
            .find(entry.signature))
      out << "  meets the cause of " << entry.name << " (" << entry.signature
          << "), and no harm follows\n";
}

std::string rollfuzz::briefHeading(StringRef path) {
  return "MLIR " + std::string(kMlirRelease) + ": " + printable(path) + ": ";
}

void rollfuzz::printBriefly(raw_ostream &out, ArrayRef<Examined> cases,
                            bool hasProblem) {
  const std::string &path = cases.front().stage.path;
  std::vector<std::string> shown;
  std::string ending = hasProblem ? "a command cannot be checked" : "";
  for (const auto &[stage, verdict, known] : cases) {
    for (const Finding &finding : verdict.findings) {
      const KnownFinding *entry = findKnown(known, finding.signature.text);
      std::string text = finding.signature.text + " (" +
                         (entry ? "known as " + entry->name : "new") + ")";
      if ((countsInReplay(finding, known) || isCaseOf(path, entry)) &&
          !is_contained(shown, text))
        shown.push_back(text);
    }
    if (verdict.ending != Ending::Checked && ending.empty())
      ending = nameOfKnown(known, verdict.cause) +
               (verdict.ending == Ending::Failed ? " fails" : "");
    for (const Count &count : verdict.counts)
      if (count.topic == kFunctionsNotRun && ending.empty())
        ending = "a function was not run: " + count.name;
  }
  bool counts = any_of(cases, std::mem_fn(&Examined::counts));
  out << briefHeading(path) << (counts ? "finding" : "clean");
  if (!shown.empty())
    out << (counts ? ": " : ", but latent: ") << printable(join(shown, ", "));
  else if (!ending.empty())
    out << ", but not checked in full: " << printable(ending);
  out << '\n';
}

void rollfuzz::printReplay(raw_ostream &out, const Examined &examined,
                           ReplaySettings settings) {
  const auto &[stage, verdict, known] = examined;
  const std::string &path = stage.path;
  bool counts = examined.counts();
  out << printable(path)
      << (stage.place.empty() ? "" : " (" + printable(stage.place) + ")")
      << ": "
      << (counts                              ? "finding"
          : !examined.findShortfall().empty() ? "not checked"
          : verdict.findings.empty()
              ? "clean"
              : "clean, but for what is known and latent")
      << '\n';
  printMisuse(out, verdict);
  ReportContext context{nullptr, replayCommand(path, plantedFault)};
  if (settings.reuse != ReuseRuns::AsNamed)
    context.replay += settings.reuse == ReuseRuns::Never ? " --reuse never"
                                                         : " --reuse forced";
  for (const std::string &folder : settings.knownFolders)
    context.replay += " --known=" + shellWord(folder);
  SmallVector<const Finding *> aside;
  for (const Finding &finding : verdict.findings) {
    context.known = findKnown(known, finding.signature.text);
    if (countsInReplay(finding, known) || isCaseOf(path, context.known))
      printFinding(out, finding, verdict, context);
    else
      aside.push_back(&finding);
  }
  for (const Finding *finding : aside)
    out << "  known and latent: " << nameOfKnown(known, finding->signature.text)
        << " (" << finding->signature.text << ")\n";
  printHarmlessStop(out, stage.input, verdict, known);
  printEnding(out, verdict, known);
  for (const std::string &remark : verdict.remarks)
    out << "  " << printable(remark) << '\n';
  if (settings.trace)
    out << "\ntrace:\n" << printable(join(verdict.trace, "\n")) << '\n';
  bool asksForOutputs = settings.reuse != ReuseRuns::AsNamed;
  if (counts || settings.trace || asksForOutputs)
    printEvidence(out, verdict, settings.reuse == ReuseRuns::Forced);
}
