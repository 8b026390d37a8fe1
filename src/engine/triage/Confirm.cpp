#include "src/engine/triage/Confirm.h"

#include "src/engine/targets/Executor.h"
#include "src/protocol/Remarks.h"
#include "src/protocol/Tool.h"
#include "src/records/BuiltInKnown.h"
#include "src/support/Quoting.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace rollfuzz;

static bool narrows(StringRef signature, StringRef stored) {
  return signature.consume_front(stored) && signature.starts_with("/");
}

/// An invalid op was once blamed on whoever touched it last, in a signature
/// that ended there.
static bool mayHaveBeen(StringRef signature, StringRef stored) {
  constexpr StringLiteral kInvalid = "pattern/invalid-output/";
  return signature.starts_with(kInvalid) && stored.consume_front(kInvalid) &&
         !stored.contains('/');
}

Verdict rollfuzz::findFirstEnding(const LoadedCase &input, Verdict verdict,
                                  const StringSet<> &known) {
  if (verdict.ending != Ending::Abandoned)
    return verdict;
  CheckOptions alone = CheckOptions::asWorker(known, Checks::Sanitizer);
  alone.stopsBeforeKnown = false;
  return input.check(alone);
}

/// How the case misses the place of its bug; empty if it does not.
static std::string findSidestep(const LoadedCase &input, const Verdict &verdict,
                                const StringSet<> &known, bool isReduced) {
  Verdict first = findFirstEnding(input, verdict, known);
  if (first.ending == Ending::Abandoned)
    return "it is not checked in full: " + first.explanation;
  if (first.ending == Ending::Failed)
    return "its pass " + first.cause + " fails";
  if (first.ending == Ending::Stopped)
    return "it stops at " + first.cause;
  if (isReduced)
    for (StringRef remark : input.explain(CheckOptions::inFull(known)).remarks)
      if (remark.consume_front(kNeverTried))
        return ("the driver never tries " + remark.split(':').first).str();
  return "";
}

Recheck rollfuzz::recheck(const LoadedCase &input, const std::string &signature,
                          const StringSet<> &known, bool isReduced) {
  Verdict verdict = input.check(CheckOptions::inFull(known).forSmallCase());
  if (verdict.find(signature))
    return {{signature}};
  Recheck now;
  for (const Finding &finding : verdict.findings) {
    const std::string &shown = finding.signature.text;
    if (input.target->name == kPassTarget &&
        (narrows(shown, signature) || formerSignatureOf(finding) == signature))
      now.signatures.push_back(shown);
    else if (!known.contains(shown))
      now.others.push_back(shown);
    else if (finding.severity == Severity::Latent)
      continue;
    now.doubt = "it now shows " + shown;
  }
  if (!now.signatures.empty())
    return {now.signatures};
  now.isHarmed = !now.doubt.empty();
  if (!now.isHarmed)
    now.doubt = findSidestep(input, verdict, known, isReduced);
  return now;
}

std::string rollfuzz::goneText(StringRef path, StringRef signature,
                               StringRef doubt) {
  return ((doubt.empty() ? "fixed: " : "undecided: ") + path +
          " no longer shows " + signature + (doubt.empty() ? "" : ", but ") +
          doubt)
      .str();
}

std::vector<KnownFinding>
rollfuzz::confirmKnown(const TargetInfo &target, ArrayRef<KnownFinding> known,
                       std::vector<GoneFinding> *gone) {
  StringSet<> listed = signaturesOf(known);
  std::vector<KnownFinding> confirmed;
  for (const KnownFinding &finding : known) {
    const TargetInfo &own = targetOfFile(finding.path);
    if (!finding.isForThisMlir ||
        (&own != &target && !is_contained(target.meetsBugsOf, own.name)))
      continue;
    // A team's tool may have upstream's patterns without the passes that show
    // them.
    if (runsInTool(own) &&
        findKnown(builtInKnownFindings(), finding.signature)) {
      confirmed.push_back(finding);
      continue;
    }
    SaveAndRestore driver(plantedFault, finding.fault.empty() &&
                                                chosenBuild() == Build::Planted
                                            ? ""
                                            : plantedFault);
    Expected<LoadedCase> input = loadRunnableCase(finding.path);
    if (!input) {
      errs() << "rollfuzz: skipped: " << toString(input.takeError()) << '\n';
      continue;
    }
    Recheck now = recheck(*input, finding.signature, listed);
    for (const std::string &signature : now.signatures)
      confirmed.emplace_back(finding).signature = signature;
    if (!now.signatures.empty() ||
        (chosenBuild() == Build::Planted && finding.fault != plantedFault))
      continue;
    if (gone)
      gone->push_back({finding, now});
    else
      errs() << "rollfuzz: "
             << printable(goneText(finding.path, finding.signature, now.doubt))
             << '\n';
  }
  return confirmed;
}

void rollfuzz::narrowKnown(std::vector<KnownFinding> &known,
                           StringRef signature) {
  static StringSet<> replayed;
  for (size_t index = 0, count = known.size(); index < count; ++index) {
    KnownFinding entry = known[index];
    bool isWider = narrows(signature, entry.signature);
    if (!entry.isForThisMlir ||
        !(isWider || mayHaveBeen(signature, entry.signature)) ||
        findKnown(known, signature) ||
        targetOfFile(entry.path).name != kPassTarget)
      continue;
    std::vector<std::string> shown;
    Expected<LoadedCase> input = loadRunnableCase(entry.path);
    if (!input && !isWider) {
      consumeError(input.takeError());
    } else if (!input) {
      // What was accepted must stay accepted.
      errs() << "rollfuzz: " << printable(entry.path) << " is taken to cover "
             << printable(signature)
             << ", since it cannot be replayed: " << toString(input.takeError())
             << '\n';
      shown = {signature.str()};
    } else if (replayed.insert(entry.path + " " + entry.signature).second) {
      shown = recheck(*input, entry.signature, signaturesOf(known)).signatures;
    }
    for (const std::string &narrow : shown)
      known.emplace_back(entry).signature = narrow;
  }
}
