// How the tracker says whose fault a crash is.

#include "src/driver/known/AbortNamesErasedOp.h"
#include "src/driver/known/EndlessFold.h"
#include "src/targets/pass/track/PassTracker.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

void PassTracker::noteTaint() {
  // A leak or a blocker may have been listed after it.
  for (size_t at = journal.findings.size(); !taint && at-- > 0;)
    if (journal.findings[at].severity != Severity::Latent)
      taint = at;
}

void PassTracker::blame(Finding &crash) {
  int freer = freedAddress ? journal.freerOf(Pool::get().serialAt(freedAddress))
                           : kNoAttempt;
  bool wasUndone = freer != kNoAttempt && journal.attempts[freer].undoneBy;
  if (wasForced(freer))
    suspect(freer);
  else if (!tries.empty() && wasForced(tries.back().record))
    suspect(tries.back().record);
  crash.blame = kBlamePattern;
  if (phase == Phase::Fold && crash.signature.isHang()) {
    crash.signature = known::kEndlessFold;
    crash.summary = "the op folds in place for ever";
    crash.blame = kBlameDriver;
  } else if (wasUndone && (phase == Phase::Pattern || phase == Phase::Pass)) {
    // The cache is the pass's, and all its patterns that use it fail alike.
    std::string user =
        crash.pattern.empty() ? "the pass" : crash.pattern + " on " + crash.op;
    crash.signature = {Oracle::Pattern, "keeps-undone-ir",
                       journal.familyOf(kNoAttempt)};
    crash.summary =
        "a pointer to IR outlives the rollback that freed it, as in "
        "a cache or a SymbolTableCollection";
    crash.details.push_back("it was then used by " + user);
    journal.addContext(crash, freer);
  } else if (phase == Phase::Pattern || phase == Phase::Fold ||
             phase == Phase::Pass) {
    std::string family = journal.familyOf(author);
    crash.signature = freedAddress
                          ? Signature(Oracle::Pattern, "uses-freed-ir", family)
                          : Signature(Oracle::Sanity, crash.signature.what,
                                      crash.signature.detail + "/" + family);
    if (freedAddress)
      crash.summary = "a use of IR that is already freed";
  } else {
    crash.blame = kBlameDriver;
    if (freedAddress && isGivingUp && phase == Phase::Driver &&
        author != kNoAttempt) {
      crash.signature = known::kAbortNamesErasedOp;
      crash.summary = known::kAbortNamesErasedOpSummary;
    }
  }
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
                (freedAddress && tally.conversions > 0);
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
  recordRefusal("assertion", message);
  endRun();
}

void PassTracker::fatalError(StringRef message) {
  if (!plan.isAsStock())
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
