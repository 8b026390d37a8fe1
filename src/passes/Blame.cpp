// How the watcher says whose fault a crash is.

#include "src/oracle/DriverBugs.h"
#include "src/passes/Watcher.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

void Watcher::noteTaint() {
  // A leak or a blocker may have been listed after it.
  for (size_t at = journal.findings.size(); !taint && at-- > 0;)
    if (journal.findings[at].severity != Severity::Latent)
      taint = at;
}

void Watcher::blame(Finding &crash) {
  int freer = freedAddress ? journal.freerOf(Pool::get().serialAt(freedAddress))
                           : kNoAttempt;
  bool wasUndone = freer != kNoAttempt && journal.attempts[freer].undoneBy;
  if (wasForced(freer))
    suspect(freer);
  else if (!open.empty() && wasForced(open.back().record))
    suspect(open.back().record);
  crash.blame = kBlamePattern;
  if (phase == Phase::Fold && StringRef(crash.signature).contains("/hang/")) {
    crash.signature = kEndlessFold;
    crash.summary = "the op folds in place for ever";
    crash.blame = kBlameDriver;
  } else if (wasUndone && (phase == Phase::Pattern || phase == Phase::Pass)) {
    // The cache is the pass's, and all its patterns that use it fail alike.
    std::string user =
        crash.pattern.empty() ? "the pass" : crash.pattern + " on " + crash.op;
    crash.signature = "pattern/keeps-undone-ir/" + journal.familyOf(kNoAttempt);
    crash.summary =
        "a pointer to IR outlives the rollback that freed it, as in "
        "a cache or a SymbolTableCollection";
    crash.details.push_back("it was then used by " + user);
    journal.addContext(crash, freer);
  } else if (phase == Phase::Pattern || phase == Phase::Fold ||
             phase == Phase::Pass) {
    if (freedAddress) {
      crash.signature = "pattern/uses-freed-ir";
      crash.summary = "a use of IR that is already freed";
    }
    crash.signature += "/" + journal.familyOf(author);
  } else {
    crash.blame = kBlameDriver;
    if (freedAddress && isGivingUp && phase == Phase::Driver &&
        author != kNoAttempt) {
      crash.signature = kAbortNamesErasedOp;
      crash.summary =
          "with rollback off, the fatal error for an illegal result "
          "reads the name of an op that is already freed";
    }
  }
}

void Watcher::explainCrash(Address fault) {
  Finding *crash = log.root();
  if (Pool::get().isFreed(fault) && !freedAddress)
    (crash->consequences.empty() ? crash->details : crash->consequences)
        .push_back(log.describeAddress(fault));
  // The watch on the transform interpreter explains its own findings.
  if (!StringRef(crash->signature).starts_with("sanity/") ||
      (phase == Phase::Pass && StringRef(log.phase) != "pass"))
    return;
  bool isOurs = phase != Phase::Pass || !plan.isAsStock() ||
                (freedAddress && tally.conversions > 0);
  blame(*crash);
  if (taint) {
    journal.findings[*taint].consequences.push_back(crash->summary + " [" +
                                                    crash->signature + "]");
    isOurs = false;
  }
  if (!isOurs)
    journal.findings.erase(journal.findings.begin() +
                           (crash - journal.findings.data()));
}

void Watcher::recordRefusal(StringRef kind, StringRef message) {
  log.record("sanity/" + kind + "/" + slugOf(message), Severity::Crash,
             [&](Finding &finding) {
               finding.summary = "MLIR gave up: " + message.str();
             });
  // Outside an undo or a commit, what the driver refuses is a pattern's doing.
  if (phase == Phase::Driver && author != kNoAttempt)
    phase = Phase::Pattern;
  explainCrash(nullptr);
}

void Watcher::assertionFailed(StringRef message) {
  recordRefusal("assertion", message);
  endRun();
}

void Watcher::fatalError(StringRef message) {
  if (!plan.isAsStock())
    recordRefusal("fatal-error", message);
  else if (blockers && isGivingUp)
    journal.add("no-rollback/already-off/" + journal.familyOf(kNoAttempt),
                Severity::Crash, author, "the pass, which has rollback off",
                [&](Finding &finding) {
                  finding.summary = "MLIR gave up: " + message.str();
                  finding.details = {
                      "turn the pass's rollback on to list every blocker"};
                });
}
