// How the tracker follows passes, and judges what one leaves after its
// conversions.

#include "src/targets/pass/track/PassHooks.h"
#include "src/targets/pass/track/Stack.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

void PassTracker::instrument(PassManager &manager) {
  ++tally.parts;
  journal.clear();
  taint.reset();
  addPassHooks(manager, *this);
}

void PassTracker::startTimer(int64_t milliseconds) {
  timerPeriod = static_cast<int>(std::min<int64_t>(milliseconds, INT_MAX));
  timeWaited = 0;
  objectsAtTimer = Pool::get().allObjects().size();
  timer.emplace(timerPeriod);
}

bool PassTracker::waitsLonger() {
  // Code that still makes IR may be getting on, until memory would run out.
  constexpr int64_t kPatienceWhileGrowing = 8, kMillisecondsEachSecond = 1000;
  constexpr size_t kMostObjects = 8'000'000;
  size_t objects = Pool::get().allObjects().size();
  bool grows = std::exchange(objectsAtTimer, objects) < objects;
  timeWaited += timerPeriod;
  if (timeWaited >= plan.patienceSeconds * kMillisecondsEachSecond *
                        (grows ? kPatienceWhileGrowing : 1) ||
      objects > kMostObjects || isEndlessFold())
    return false;
  timer.emplace(timerPeriod);
  return true;
}

void PassTracker::limitPassTime() {
  // Unlike a pattern, a pass may rightly take more than linear time.
  constexpr int64_t kPatience = 5, kObjectsEachShare = 1000;
  int64_t shares = 1 + static_cast<int64_t>(Pool::get().allObjects().size()) /
                           kObjectsEachShare;
  timerSetAt = {};
  if (runningPasses.empty())
    timer.reset();
  else if (conversions.empty())
    startTimer(kPatience * plan.hangMilliseconds * shares);
}

void PassTracker::passBegins(StringRef name, Operation *op) {
  runningPasses.push_back({name.str(), op,
                           static_cast<Serial>(Pool::get().allObjects().size()),
                           journal.steps.size()});
  ++tally.passes;
  journal.setPass(name);
  limitPassTime();
}

void PassTracker::hear(Diagnostic &diagnostic) {
  bool isError = diagnostic.getSeverity() == DiagnosticSeverity::Error;
  if (isError && !conversions.empty() && firstError.empty())
    firstError = diagnostic.str();
  // A pass that goes on with a remark or a warning means to.
  else if (!isError && conversions.empty() && !runningPasses.empty())
    runningPasses.back().failure.reset();
}

void PassTracker::conversionFailed() {
  std::string op = lastIllegal ? lastIllegal->str() : "";
  result.failures.push_back({journal.pass.str(), op});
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

void PassTracker::reportInvalidOutput() {
  const RunningPass &pass = runningPasses.back();
  std::optional<InvalidOp> invalid =
      findInvalidOp(pass.op, /*onlyCrashes=*/false);
  if (!invalid)
    return;
  std::string summary = "the output does not verify",
              error = "the error: " + invalid->message;
  if (taint)
    return journal.findings[*taint].consequences.push_back(summary + ": " +
                                                           invalid->message);
  Culprit culprit = badValues.findNull().value_or(
      badValues.findAuthor(invalid->op, pass.firstObject, pass.firstStep));
  bool isUntouched =
      culprit.attempt == kNoAttempt && culprit.deed.kind == Deed::Unknown;
  Signature signature(Oracle::Pattern, "invalid-output",
                      (isUntouched ? "left-by-" + signaturePart(journal.pass)
                                   : journal.familyOf(culprit.attempt)) +
                          "/" + gistOf(invalid->message));
  auto explain = [&](Finding &finding) {
    finding.summary = summary;
    finding.details = {error, culprit.detail};
  };
  if (log.root())
    return journal.add(signature, Severity::WrongIR, culprit.attempt,
                       culprit.blame, explain, culprit.deed);
  // The log knows whether one of the driver's known bugs has led to this.
  log.record(signature, Severity::WrongIR, explain);
  if (log.root()->signature == signature)
    accuse(*log.root(), culprit);
  else
    log.root()->blame = kBlameDriver;
}

void PassTracker::judgePass(PassEnding ending) {
  const RunningPass &pass = runningPasses.back();
  if (hasConverted())
    journal.setPass(pass.converter);
  if (ending == PassEnding::FailedToVerify)
    return reportInvalidOutput();
  if (ending == PassEnding::Failed)
    return;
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
  if (ending == PassEnding::Failed && result.failedPass.empty())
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
  if (conversions.empty()) {
    // A twin is judged by its output alone.
    if (plan.isAsStock())
      judgePass(ending);
    // What a later pass does with IR that verifies is its own doing.
    if (ending == PassEnding::Succeeded && !findingsBeforeSpoiled)
      taint.reset();
    argumentAttributes.forget();
    badValues.passEnds();
    log.forgetForeseen();
  }
  runningPasses.pop_back();
  // The last pass keeps its name for a crash in what follows it.
  if (!runningPasses.empty() && !conversions.empty())
    journal.setPass(runningPasses.back().name);
  limitPassTime();
}
