// How the tracker says whose fault a crash is.

#include "src/driver/known/AbortNamesErasedOp.h"
#include "src/driver/known/EndlessFold.h"
#include "src/targets/pass/track/PassTracker.h"
#include "src/targets/pass/track/Stack.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

void PassTracker::noteTaint() {
  // A leak or a blocker may have been listed after it.
  for (size_t at = journal.findings.size(); !taint && at-- > 0;)
    if (journal.findings[at].severity != Severity::Latent)
      taint = at;
}

bool PassTracker::survivesSignal(int number, const siginfo_t &info,
                                 ucontext_t &context) {
  if (tracer && tracer->handles(number, info, context))
    return true;
  // ASan's report of the crash holds locks that a child process would need.
  if (!tracer && plan.isAsStock() && !runningPasses.empty() &&
      isVerifierRunning())
    crashesVerifier =
        findInvalidOp(runningPasses.back().op, /*onlyCrashes=*/true);
  return false;
}

void PassTracker::accuse(Finding &finding, const Culprit &culprit) {
  finding.pattern = finding.op = finding.trigger = "";
  finding.steps.clear();
  journal.addContext(finding, culprit.attempt);
  finding.blame = culprit.blame;
  journal.addLead(finding.signature, culprit.deed, culprit.attempt);
}

bool PassTracker::blameMaker(Finding &crash) {
  std::optional<Culprit> maker = badValues.findNull();
  // A pattern that is still running may be about to mend its own null.
  if (maker && (maker->attempt != author || phase != Phase::Pattern ||
                maker->blame != kBlamePattern)) {
    crash.consequences.push_back(crash.summary);
    crash.summary = maker->what == "null-type" ? "a null type is used"
                                               : "a null operand is used";
  } else if (crashesVerifier) {
    const RunningPass &pass = runningPasses.back();
    maker = badValues.findAuthor(crashesVerifier->op, pass.firstObject,
                                 pass.firstStep);
    maker->what = "crashes-verifier";
    maker->how =
        "of-" + signaturePart(crashesVerifier->op->getName().getStringRef());
    crash.summary =
        "the verifier crashes on an op, which it should only refuse";
  } else {
    return false;
  }
  crash.signature = badValues.signatureOf(*maker);
  crash.details = {maker->detail};
  accuse(crash, *maker);
  return true;
}

void PassTracker::blameCodeThatRuns(Finding &crash) {
  std::string family = journal.familyOf(author);
  // A hang or an endless recursion is stopped in any of its functions.
  if (!crash.signature.isHang() && crash.signature.what != "stack-overflow")
    if (std::string helper = findHelperOn(captureStack()); !helper.empty())
      family += "/in-" + helper;
  crash.signature = freedAddress
                        ? Signature(Oracle::Pattern, "uses-freed-ir", family)
                        : Signature(Oracle::Sanity, crash.signature.what,
                                    crash.signature.detail + "/" + family);
  if (freedAddress)
    crash.summary = "a use of IR that is already freed";
  crash.blame = author == kNoAttempt               ? kBlamePass
                : journal.attempts[author].pattern ? kBlamePattern
                                                   : kBlameFolder;
}

bool PassTracker::isEndlessFold() const {
  return phase == Phase::Fold && known::feedsItself(lastFolded);
}

void PassTracker::blame(Finding &crash) {
  int freer = freedAddress ? journal.freerOf(Pool::get().serialAt(freedAddress))
                           : kNoAttempt;
  bool wasUndone = freer != kNoAttempt && journal.attempts[freer].undoneBy;
  if (wasForced(freer))
    suspect(freer);
  else if (!tries.empty() && wasForced(tries.back().record))
    suspect(tries.back().record);
  else
    suspectAuthor();
  if (!freedAddress && !crash.signature.isHang() && blameMaker(crash))
    return;
  Deed deed{Deed::Witnessed};
  if (crash.signature.isHang() && isEndlessFold()) {
    crash.signature = known::kEndlessFold;
    crash.summary = "the op folds in place for ever";
    crash.blame = kBlameDriver;
    return;
  }
  if (wasUndone && (phase == Phase::Pattern || phase == Phase::Pass)) {
    // The cache is the pass's, and all its patterns that use it fail alike.
    std::string user =
        crash.pattern.empty() ? "the pass" : crash.pattern + " on " + crash.op;
    journal.addContext(crash, freer);
    crash.signature = {Oracle::Pattern, "keeps-undone-ir",
                       "in-" + signaturePart(crash.pass)};
    crash.summary =
        "a pointer to IR outlives the rollback that freed it, as in "
        "a cache or a SymbolTableCollection";
    crash.details.push_back("it was then used by " + user);
    crash.blame = kBlamePattern;
  } else if (phase == Phase::Pattern || phase == Phase::Fold ||
             phase == Phase::Pass) {
    blameCodeThatRuns(crash);
  } else {
    crash.blame = kBlameDriver;
    if (freedAddress && isGivingUp && phase == Phase::Driver &&
        author != kNoAttempt) {
      crash.signature = known::kAbortNamesErasedOp;
      crash.summary = known::kAbortNamesErasedOpSummary;
      return;
    }
  }
  // The driver asserts these of a callback that has just returned.
  StringRef summary = crash.summary;
  if (summary.contains("callback produced")) {
    crash.blame = kBlameMaterialization;
    if (author == kNoAttempt)
      deed = badValues.findLastMaterialization();
  } else if (summary.contains("failed type conversion should not")) {
    crash.blame = kBlameTypeCallback;
  }
  journal.addLead(crash.signature, deed, author);
}

void PassTracker::explainCrash(Address fault) {
  Finding *crash = log.root();
  if (Pool::get().isFreed(fault) && !freedAddress)
    (crash->consequences.empty() ? crash->details : crash->consequences)
        .push_back(log.describeAddress(fault));
  // The watch on the transform interpreter explains its own findings.
  if (crash->signature.oracle != Oracle::Sanity ||
      (phase == Phase::Pass && StringRef(log.phase) != "pass"))
    return;
  bool isOurs = phase != Phase::Pass || !plan.isAsStock() ||
                !runningPasses.empty() || (freedAddress && tally.passes > 0);
  if (phase == Phase::Pass && hasConverted())
    journal.setPass(crash->pass = runningPasses.back().converter);
  blame(*crash);
  if (taint) {
    journal.findings[*taint].consequences.push_back(
        crash->summary + " [" + crash->signature.text + "]");
    isOurs = false;
  }
  if (!isOurs)
    journal.findings.erase(journal.findings.begin() +
                           (crash - journal.findings.data()));
}

void PassTracker::recordRefusal(StringRef kind, StringRef message) {
  log.record({Oracle::Sanity, kind, slugOf(message)}, Severity::Crash,
             [&](Finding &finding) {
               finding.summary = "MLIR gave up: " + message.str();
             });
  // Outside an undo or a commit, what the driver refuses is a pattern's doing.
  if (phase == Phase::Driver && author != kNoAttempt)
    phase = Phase::Pattern;
  explainCrash(nullptr);
}

void PassTracker::assertionFailed(StringRef message) {
  if (conversions.empty() && StringRef(log.phase) == "step") {
    // After a finding of the watch on handles, this is only its consequence.
    if (log.root())
      return;
    std::string step = log.phaseSubject;
    journal.add({Oracle::Sanity, "assertion",
                 slugOf(message) + "/in-" + signaturePart(step)},
                Severity::Crash, kNoAttempt,
                "the transform op, which breaks a rule of the interpreter",
                [&](Finding &finding) {
                  finding.summary = "MLIR gave up: " + message.str();
                  finding.op = "'transform." + step + "'";
                },
                {Deed::Witnessed});
  } else if (conversions.empty() && runningPasses.empty()) {
    return;
  } else {
    recordRefusal("assertion", message);
  }
  endRun();
}

void PassTracker::fatalError(StringRef message) {
  suspectAuthor();
  // With rollback off, that is how the driver says that a conversion fails.
  if (!plan.isAsStock() || (!runningPasses.empty() && !isGivingUp))
    recordRefusal("fatal-error", message);
  else if (blockers && isGivingUp)
    journal.add(
        {Oracle::NoRollback, "already-off", journal.familyOf(kNoAttempt)},
        Severity::Crash, author, "the pass, which has rollback off",
        [&](Finding &finding) {
          finding.summary = "MLIR gave up: " + message.str();
          finding.details = {
              "turn the pass's rollback on to list every blocker"};
        });
}
