// How the tracker says whose fault a crash is.

#include "src/bugs/PassGuard.h"
#include "src/targets/pass/track/PassTracker.h"
#include "src/targets/pass/track/Stack.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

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
  Validity::survive();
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

std::string PassTracker::placeOfCrash(const Finding &crash) const {
  bool isPlain = author == kNoAttempt || journal.attempts[author].isPlain;
  if (isPlain && journal.scriptStep != kNoScriptStep)
    return "in-step-of-" +
           journal.scriptSteps[journal.scriptStep].op.name.stripDialect().str();
  if (author != kNoAttempt &&
      !(isPlain && (hasConverted() || crash.signature.isHang())))
    return "";
  return "in-" + signaturePart(journal.pass);
}

void PassTracker::blameCodeThatRuns(Finding &crash) {
  std::string place = placeOfCrash(crash);
  bool isInStep = StringRef(place).starts_with("in-step-of-");
  StringRef applied =
      isInStep ? journal.scriptSteps[journal.scriptStep].pass : "";
  SmallVector<std::string, 4> parts;
  // An assertion or a fatal error starts with its message, and not its phase.
  bool hasMessage = crash.signature.what == "assertion" ||
                    crash.signature.what == "fatal-error";
  bool namesFreedIR = freedAddress && !isInStep;
  if (hasMessage && isInStep)
    place.erase(strlen("in-"), strlen("step-of-"));
  if (!namesFreedIR && (hasMessage || !isInStep))
    parts.push_back(hasMessage || place.empty() ? crash.signature.detail
                                                : "in-pass");
  if (!place.empty())
    parts.push_back(place);
  if (author != kNoAttempt)
    parts.push_back(journal.familyOf(author));
  else if (!applied.empty())
    parts.push_back(signaturePart(applied));
  // A hang or an endless recursion is stopped in any of its functions.
  if (!crash.signature.isHang() && crash.signature.what != "stack-overflow")
    if (std::string helper = findHelperOn(captureStack()); !helper.empty())
      parts.push_back("in-" + helper);
  std::string detail = llvm::join(parts, "/");
  crash.signature =
      namesFreedIR ? Signature(Oracle::Pattern, "uses-freed-ir", detail)
                   : Signature(Oracle::Sanity, crash.signature.what, detail);
  if (freedAddress)
    crash.summary = "a use of IR that is already freed";
  crash.blame = author == kNoAttempt && isInStep && applied.empty()
                    ? StringRef(kBlameStep)
                    : journal.blameOf(author);
  if (!applied.empty())
    crash.pass = applied;
}

bool PassTracker::blameCycle(Finding &hang) {
  constexpr size_t kMostNamed = 3, kLongestName = 40;
  std::vector<int> round = cycles.findThoseGoingRound();
  const Call *call = plainCall();
  if (round.empty() || !conversions.empty() ||
      (call && std::chrono::steady_clock::now() - call->began >
                   std::chrono::milliseconds(timerPeriod / 2)))
    return false;
  author = kNoAttempt;
  std::string place = placeOfCrash(hang), families;
  if (journal.scriptStep == kNoScriptStep)
    place = "in-pass/" + place;
  hang.summary = "a hang: the rewriting never ends";
  hang.details = {"after " + llvm::utostr(cycles.countRewrites()) +
                  " rewrites, these still go round:"};
  int suspect = round.size() == 1 ? round.front() : kNoAttempt;
  for (auto [at, attempt] : llvm::enumerate(round)) {
    const AttemptRecord &record = journal.attempts[attempt];
    std::string breach = breaches.lookup(attempt);
    hang.details.push_back(
        "  " + (record.pattern ? record.pattern->name : "the folder") + " on " +
        record.op.str() + (breach.empty() ? "" : " [" + breach + "]"));
    if (at < kMostNamed)
      families += (at ? "-and-" : "") +
                  journal.familyOf(attempt).substr(0, kLongestName);
    if (!breach.empty() &&
        (!record.hasSucceeded || StringRef(breach).contains("without-change")))
      suspect = attempt;
  }
  hang.signature = {Oracle::Sanity, "hang", place + "/" + families};
  if (Operation *site = cycles.findSite(round.front())) {
    if (llvm::is_contained(site->getUsers(), site))
      hang.details.push_back(OpLabel(site).str() + " uses its own result");
    // There, patterns may rightly meet IR that is defined by itself.
    if (!findReachable(*site->getParentRegion()).contains(site->getBlock())) {
      accuse(hang, {"", "", round.front(),
                    "the greedy driver, which goes on rewriting a block that "
                    "has become unreachable"});
      return true;
    }
  }
  if (suspect != kNoAttempt) {
    accuse(hang, {"", "", suspect, journal.blameOf(suspect)});
    return true;
  }
  // The first of them stands for all, for its op and its source.
  accuse(hang, {"", "", round.front(),
                "those that go round, together; none is singled out"});
  return true;
}

void PassTracker::reportEndlessRewriting() {
  log.record({Oracle::Sanity, "hang", "in-pass"}, Severity::Crash,
             [](Finding &) {});
  calls.clear();
  resume();
  explainCrash(nullptr);
  endRun();
}

bool PassTracker::isKnownHang(Finding &hang) const {
  return !conversions.empty() && conversions.back().driver &&
         log.isExplained(symptoms::HangInConversion{
             hang, driver(), phase == Phase::Fold ? lastFolded : nullptr});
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
  if (crash.signature.isHang() && isKnownHang(crash)) {
    crash.blame = kBlameDriver;
    return;
  }
  if (crash.signature.isHang() && blameCycle(crash))
    return;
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
        author != kNoAttempt &&
        log.isExplained(symptoms::FreedWhileGivingUp{crash}))
      return;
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
  if (crash->signature.oracle != Oracle::Sanity || !crash->blame.empty())
    return;
  bool isOurs = phase != Phase::Pass || !plan.isAsStock() ||
                !runningPasses.empty() || (freedAddress && tally.passes > 0);
  if (phase == Phase::Pass && hasConverted())
    journal.setPass(crash->pass = runningPasses.back().converter);
  // A freed op's count of results leads to the gap in front of it.
  bool isInPool = crash->signature.what == "use-after-poison";
  blame(*crash);
  // The driver trips over what a pattern erased behind its back.
  if (phase == Phase::Pass && !taint && (freedAddress || isInPool)) {
    for (auto [at, finding] : llvm::enumerate(journal.findings)) {
      if (finding.pass != crash->pass ||
          !finding.signature.is(Oracle::Pattern, "behind-rewriter") ||
          !StringRef(finding.signature.text).ends_with("/erases-op") ||
          (freedAddress &&
           finding.signature.text != breaches.lookup(journal.freerOf(
                                         Pool::get().serialAt(freedAddress)))))
        continue;
      finding.severity = Severity::Crash;
      taint = at;
    }
  }
  for (const Invalidity &each : validity.found)
    if (each.lasts && each.attempt != kNoAttempt && each.attempt != author)
      crash->details.push_back(
          "the IR has been invalid since " + journal.familyOf(each.attempt) +
          " on " + journal.attempts[each.attempt].op.str() + ": " + each.error);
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
  Validity::survive();
  // After a finding of the watch on handles, this is only its consequence.
  if (conversions.empty() &&
      (runningPasses.empty() ||
       (journal.scriptStep != kNoScriptStep && log.root() &&
        log.root()->signature.oracle != Oracle::Pattern)))
    return;
  if (message == "expected that op has no uses" && erasedWithUnreachableBlock &&
      !Pool::get().isFreed(erasedWithUnreachableBlock)) {
    suspectAuthor();
    journal.add({Oracle::Sanity, "assertion",
                 slugOf(message) + "/beside-unreachable-block"},
                Severity::Crash, author,
                "the driver's `eraseOp`, which erases reachable blocks first",
                [&](Finding &finding) {
                  finding.summary = "MLIR gave up: " + message.str();
                  finding.details = {
                      "an unreachable block in " +
                      journal.nameOf(erasedWithUnreachableBlock) +
                      " still uses a value that is being erased"};
                });
  } else {
    recordRefusal("assertion", message);
  }
  endRun();
}

void PassTracker::fatalError(StringRef message) {
  suspectAuthor();
  if (failures && isGivingUp) {
    Explanation &why = result.explanations.emplace_back();
    failures->explainGivingUp(why.finding, why.lead);
  }
  if (isGivingUp) {
    result.failures.push_back({journal.pass.str()});
    result.failedPass = journal.pass;
  }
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
