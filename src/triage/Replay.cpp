#include "src/triage/Replay.h"

#include "src/support/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

bool rollfuzz::countsInReplay(const Finding &finding,
                              ArrayRef<KnownFinding> known) {
  return finding.severity != Severity::Latent ||
         llvm::StringRef(finding.signature).starts_with("pattern/") ||
         !findKnown(known, finding.signature);
}

/// Whether the file is the known finding's case, or a campaign's copy of it.
static bool isCaseOf(StringRef path, const KnownFinding *entry) {
  return entry &&
         (sys::path::stem(path) == entry->name ||
          sys::path::filename(sys::path::parent_path(path)) == entry->name);
}

const Finding *rollfuzz::chooseFinding(const Verdict &verdict, StringRef path,
                                       ArrayRef<KnownFinding> known) {
  auto rank = [&](const Finding &finding) {
    const KnownFinding *entry = findKnown(known, finding.signature);
    return std::tuple(!entry, isCaseOf(path, entry), finding.severity);
  };
  auto best =
      max_element(verdict.findings, [&](const Finding &a, const Finding &b) {
        return rank(a) < rank(b);
      });
  return best == verdict.findings.end() ? nullptr : &*best;
}

static void printMisuse(raw_ostream &out, const Verdict &verdict) {
  if (verdict.misuse.empty())
    return;
  out << "  misuse, which is no bug in MLIR: " << verdict.misuse
      << (verdict.refusal.empty() ? "; MLIR let it pass"
                                  : "; MLIR refused it: " + verdict.refusal)
      << '\n';
}

bool rollfuzz::replayCase(raw_ostream &out, const Input &input, StringRef path,
                          ArrayRef<KnownFinding> known,
                          ReplaySettings settings) {
  StringSet<> signatures = signaturesOf(known);
  CheckOptions options;
  options.known = &signatures;
  options.thorough = true;
  options.reuse = settings.reuse;
  Isolated result = explainIsolated(input, options);
  const Verdict &verdict = result.verdict;

  bool counts = any_of(verdict.findings, [&](const Finding &finding) {
    return countsInReplay(finding, known);
  });
  out << path << ": "
      << (counts ? "finding"
          : verdict.findings.empty()
              ? "clean"
              : "clean, but for what is known and latent")
      << '\n';
  printMisuse(out, verdict);
  ReportContext context{nullptr, replayCommand(path)};
  if (settings.reuse != ReuseRuns::AsNamed)
    context.replay += settings.reuse == ReuseRuns::Never ? " --reuse never"
                                                         : " --reuse forced";
  SmallVector<const Finding *> aside;
  for (const Finding &finding : verdict.findings) {
    context.known = findKnown(known, finding.signature);
    if (countsInReplay(finding, known) || isCaseOf(path, context.known))
      printFinding(out, finding, verdict, context);
    else
      aside.push_back(&finding);
  }
  for (const Finding *finding : aside)
    out << "  known and latent: " << findKnown(known, finding->signature)->name
        << " (" << finding->signature << ")\n";
  if (settings.trace)
    out << "\ntrace:\n" << join(verdict.trace, "\n") << '\n';
  bool asksForOutputs = settings.reuse != ReuseRuns::AsNamed;
  if (counts || settings.trace || asksForOutputs)
    printEvidence(out, result, settings.reuse == ReuseRuns::Forced);
  return counts;
}
