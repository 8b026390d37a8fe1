// How the tracker follows passes, and judges what one leaves after its
// conversions.

#include "src/protocol/Remarks.h"
#include "src/targets/pass/track/Garbage.h"
#include "src/targets/pass/track/PassHooks.h"
#include "src/targets/pass/track/Stack.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

#include <sys/resource.h>

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

/// It only runs a nested pipeline on each op.
static bool isAdaptor(StringRef pass) {
  return pass.ends_with("OpToOpPassAdaptor");
}

void PassTracker::instrument(PassManager &manager) {
  ++tally.parts;
  journal.clear();
  breaches.clear();
  attemptsListed = 0;
  if (plan.explainsFailures)
    failures.emplace(journal);
  taint.reset();
  addPassHooks(manager, *this);
}

static constexpr int kSecond = 1000;

void PassTracker::startTimer(int64_t milliseconds) {
  timerPeriod = static_cast<int>(std::min<int64_t>(milliseconds, INT_MAX));
  timeWaited = 0;
  objectsAtTimer = Pool::get().allObjects().size();
  timer.emplace(std::min(timerPeriod, kSecond));
}

bool PassTracker::waitsLonger() {
  // Code that still makes IR may be getting on, until memory would run out.
  constexpr int64_t kPatienceWhileGrowing = 8, kMostKilobytes = 4 << 20;
  size_t objects = Pool::get().allObjects().size();
  bool grows = std::exchange(objectsAtTimer, objects) < objects;
  Finding hang;
  int64_t patience = timeWaited + kSecond >= timerPeriod && isKnownHang(hang)
                         ? 0
                         : int64_t{plan.patienceSeconds} * kSecond *
                               (grows ? kPatienceWhileGrowing : 1);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  timeWaited += std::min(timerPeriod, kSecond);
  if (timeWaited >= std::max<int64_t>(timerPeriod, patience) ||
      usage.ru_maxrss > kMostKilobytes)
    return false;
  timer.emplace(kSecond);
  return true;
}

void PassTracker::limitPassTime() {
  // Unlike a pattern, a pass may rightly take more than linear time.
  constexpr int64_t kPatience = 5, kObjectsEachShare = 1000;
  int64_t shares = 1 + countObjects() / kObjectsEachShare;
  timerSetAt = {};
  if (runningPasses.empty())
    timer.reset();
  else if (conversions.empty())
    startTimer(kPatience * plan.hangMilliseconds * shares);
}

void PassTracker::passBegins(StringRef name, Operation *op) {
  if (!plan.endsBefore.empty() && name == plan.endsBefore) {
    while (op->getParentOp())
      op = op->getParentOp();
    llvm::raw_string_ostream(result.output) << *op;
    tally.finished = tally.succeeded = true;
    endRun();
  }
  runningPasses.push_back(
      {name.str(), op, countObjects(), journal.steps.size()});
  tally.passes += !isAdaptor(name);
  journal.setPass(name);
  Whereabouts::set(tally.whereabouts.pass, name);
  objectsAtLastCall = runningPasses.back().firstObject;
  if (calls.empty())
    cycles.driverBegins();
  limitPassTime();
}

void PassTracker::hear(Diagnostic &diagnostic) {
  bool isError = diagnostic.getSeverity() == DiagnosticSeverity::Error;
  if (isError && !conversions.empty() && firstError.empty())
    firstError = diagnostic.str();
  // A pass that goes on with a remark or a warning means to.
  if (!isError && conversions.empty() && !runningPasses.empty())
    runningPasses.back().failure.reset();
  if (isError && failures && conversions.size() == 1 && tries.empty() &&
      StringRef(diagnostic.str()).starts_with("failed to ")) {
    Explanation &why = result.explanations.emplace_back();
    failures->explain(diagnostic, inputs.back().roots, why.finding, why.lead);
    why.finding.trigger = journal.describeStep(journal.scriptStep);
  }
}

void PassTracker::conversionFailed() {
  std::string op = lastIllegal ? lastIllegal->str() : "";
  result.failures.push_back({journal.pass.str(), op});
  if (plan.listsBlockers)
    journal.leads.push_back({Journal::keyOfFailure(journal.pass),
                             {Deed::Witnessed},
                             captureStack(),
                             /*isExact=*/true});
  // One that hides the error is only trying, and a script may go on after it.
  if (!firstError.empty() && !isInScript && !runningPasses.empty())
    runningPasses.back().failure = {firstError, op, captureStack()};
}

void PassTracker::reportIgnoredFailure() {
  const RunningPass::Failure &failure = *runningPasses.back().failure;
  size_t leads = journal.leads.size();
  journal.add(
      {Oracle::Pattern, "ignored-failure", journal.familyOf(kNoAttempt)},
      Severity::Latent, kNoAttempt,
      "the pass, which does not signal the failure",
      [&](Finding &finding) {
        finding.summary = "a conversion fails, and its pass succeeds";
        finding.details = {"the error: " + failure.error};
        finding.op = failure.op;
      },
      {Deed::Witnessed});
  if (journal.leads.size() > leads)
    journal.leads.back().stack = failure.caller;
}

std::string PassTracker::placeOf(const Culprit &culprit,
                                 Operation *invalid) const {
  Serial serial = Pool::get().serialAt(invalid);
  std::string pass =
      (serial < runningPasses.back().firstObject ? "left-by-" : "in-") +
      signaturePart(journal.pass);
  if (culprit.attempt == kNoAttempt) {
    int step = journal.stepThatMade(serial);
    return step == kNoScriptStep
               ? pass
               : pass + "/" +
                     signaturePart(
                         journal.scriptSteps[step].op.name.stripDialect());
  }
  std::string family = journal.familyOf(culprit.attempt);
  return journal.attempts[culprit.attempt].isPlain && hasConverted()
             ? pass + "/" + family
             : family;
}

int PassTracker::reportInvalidOutput() {
  const RunningPass &pass = runningPasses.back();
  std::optional<InvalidOp> invalid =
      findInvalidOp(pass.op, /*onlyCrashes=*/false);
  if (!invalid)
    return kNoAttempt;
  std::string summary = "the output does not verify",
              error = "the error: " + invalid->message;
  if (taint) {
    journal.findings[*taint].consequences.push_back(summary + ": " +
                                                    invalid->message);
    return kNoAttempt;
  }
  // Replacing an operand modifies its user, and takes no symbol away.
  bool lacksSymbol = StringRef(invalid->message).contains("does not reference");
  Culprit culprit = badValues.findNull().value_or(badValues.findAuthor(
      invalid->op, pass.firstObject, pass.firstStep, lacksSymbol));
  Serial serial = Pool::get().serialAt(invalid->op);
  // Earlier releases knew only who had touched the op last, in a conversion.
  Signature former(Oracle::Pattern, "invalid-output",
                   culprit.attempt != kNoAttempt &&
                           !journal.attempts[culprit.attempt].isPlain
                       ? journal.familyOf(culprit.attempt)
                       : placeOf({"", "", kNoAttempt}, invalid->op));
  int first = validity.findFirstAuthor(invalid->op, invalid->message),
      maker =
          serial < pass.firstObject ? kNoAttempt : journal.exactMakerOf(serial);
  if (first != kNoAttempt && first != culprit.attempt && culprit.what.empty())
    culprit = {"",
               "it was the first to leave invalid IR; the error is about " +
                   journal.nameOf(invalid->op),
               first, journal.blameOf(first),
               first == maker ? Deed{Deed::Made, serial} : Deed()};
  result.doubtsAuthor |=
      first == kNoAttempt && culprit.attempt != kNoAttempt &&
      (maker != culprit.attempt ||
       Pool::get().serialAt(journal.attempts[maker].root) >= pass.firstObject);
  Signature signature(Oracle::Pattern, "invalid-output",
                      placeOf(culprit, invalid->op) + "/" +
                          gistOf(invalid->message));
  int step = culprit.attempt == kNoAttempt ? journal.stepThatMade(serial)
                                           : kNoScriptStep;
  if (step != kNoScriptStep)
    culprit.blame = kBlameStep;
  auto explain = [&](Finding &finding) {
    finding.summary = summary;
    finding.details = {error, culprit.detail};
    if (step != kNoScriptStep)
      finding.details.push_back("that was in " + journal.describeStep(step));
    if (hasConverted() &&
        !StringRef(signature.text).starts_with(former.text + "/"))
      finding.details.push_back(kFormerly.str() + former.text);
  };
  if (log.root()) {
    journal.add(signature, Severity::WrongIR, culprit.attempt, culprit.blame,
                explain, culprit.deed);
    return culprit.attempt;
  }
  // The log knows whether one of the driver's known bugs has led to this.
  log.record(signature, Severity::WrongIR, explain);
  if (log.root()->signature == signature)
    accuse(*log.root(), culprit);
  else
    log.root()->blame = kBlameDriver;
  return culprit.attempt;
}

void PassTracker::reportPassingInvalidity(int reportedAuthor) {
  for (const Invalidity &each : validity.found) {
    if (each.isAllowed || (each.lasts && each.attempt == reportedAuthor &&
                           reportedAuthor != kNoAttempt))
      continue;
    bool isInput = each.attempt == kNoAttempt;
    journal.addBreach(
        {Oracle::Pattern, isInput ? "invalid-input" : "invalid-meanwhile",
         journal.familyOf(each.attempt) + "/" + gistOf(each.error)},
        Severity::Latent, each.attempt,
        isInput ? "a pass starts a driver on IR that does not verify"
                : "a rewrite leaves IR that does not verify, for other "
                  "patterns to see",
        {"the error: " + each.error});
  }
}

void PassTracker::reportGarbage() {
  for (Serial made = std::max(runningPasses.back().firstObject, objectsScanned),
              end = objectsScanned = countObjects();
       made < end; ++made) {
    Operation *op = liveOpAt(made);
    std::optional<Garbage> garbage =
        op && op->getBlock() ? findGarbage(op) : std::nullopt;
    if (!garbage)
      continue;
    Culprit maker{"", "", journal.exactMakerOf(made)};
    int step = journal.stepThatMade(made);
    bool isSize = garbage->kind == Garbage::ImpossibleSize;
    Signature signature(Oracle::Pattern,
                        isSize ? "invalid-type" : "unstable-output",
                        placeOf(maker, op));
    std::string number = llvm::itostr(garbage->number);
    if (!isSize)
      result.suspectNumbers.push_back(
          {signature.text, number, garbage->kind == Garbage::Pointer});
    return journal.add(
        signature, Severity::WrongIR, maker.attempt,
        maker.attempt == kNoAttempt && step != kNoScriptStep
            ? StringRef(kBlameStep)
            : journal.blameOf(maker.attempt),
        [&](Finding &finding) {
          finding.summary = isSize ? "the output has a type of impossible size"
                                   : "the output has a number that is garbage";
          finding.details = {
              OpLabel(op).str() + " has " + number,
              isSize ? "only a build with assertions refuses that"
              : garbage->kind == Garbage::StackMarker
                  ? "that is a marker of the sanitizer's, so it was read from "
                    "a part of the stack that was never written"
                  : "that is part of an address, and differs between two plain "
                    "runs; no undo has a part in it"};
          finding.trigger = journal.describeStep(step);
        },
        {Deed::Made, made});
  }
}

void PassTracker::judgePass(PassEnding ending) {
  const RunningPass &pass = runningPasses.back();
  if (hasConverted())
    journal.setPass(pass.converter);
  int invalidator =
      ending == PassEnding::FailedToVerify ? reportInvalidOutput() : kNoAttempt;
  if (ending == PassEnding::FailedToVerify)
    llvm::erase_if(validity.found, [](const Invalidity &each) {
      return each.attempt == kNoAttempt;
    });
  if (!taint)
    reportPassingInvalidity(invalidator);
  if (ending != PassEnding::Succeeded)
    return;
  if (plan.checksRules)
    reportGarbage();
  if (pass.failure)
    reportIgnoredFailure();
  argumentAttributes.passSucceeded();
  if (std::optional<Culprit> maker = badValues.findNull())
    journal.add(
        badValues.signatureOf(*maker), Severity::WrongIR, maker->attempt,
        maker->blame,
        [&](Finding &finding) {
          finding.summary = "the output has a null that the verifier lets pass";
          finding.details = {maker->detail};
        },
        maker->deed);
}

void PassTracker::passEnds(PassEnding ending) {
  tally.failedPasses += ending != PassEnding::Succeeded;
  const RunningPass &pass = runningPasses.back();
  if (ending == PassEnding::Failed && result.failedPass.empty() &&
      (!isAdaptor(pass.name) || tally.failedPasses == 1))
    result.failedPass = pass.name;
  if (plan.hashesStages) {
    std::string text;
    llvm::raw_string_ostream out(text);
    if (ending == PassEnding::Succeeded)
      pass.op->print(out,
                     OpPrintingFlags().useLocalScope().printGenericOpForm());
    result.stages.push_back(
        {pass.name, llvm::utohexstr(llvm::xxh3_64bits(text))});
  }
  // A pattern may run passes of its own, on IR that is far from finished.
  if (conversions.empty() && calls.empty()) {
    // A twin is judged by its output alone.
    if (plan.isAsStock())
      judgePass(ending);
    // What a later pass does with IR that verifies is its own doing.
    if (ending == PassEnding::Succeeded && !findingsBeforeSpoiled)
      taint.reset();
    if (plan.listsApplied)
      listApplied();
    validity.passEnds();
    cycles.driverBegins();
    argumentAttributes.forget();
    badValues.passEnds();
    log.forgetForeseen();
  }
  runningPasses.pop_back();
  // The last pass keeps its name for a crash in what follows it.
  if (!runningPasses.empty() && (!conversions.empty() || !calls.empty() ||
                                 !isAdaptor(runningPasses.back().name)))
    journal.setPass(runningPasses.back().name);
  Whereabouts::set(tally.whereabouts.pass,
                   runningPasses.empty() ? "" : journal.pass);
  limitPassTime();
}
