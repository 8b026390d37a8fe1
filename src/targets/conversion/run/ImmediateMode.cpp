#include "src/targets/conversion/run/ImmediateMode.h"

#include "src/driver/known/AbortNamesErasedOp.h"
#include "src/driver/known/CastsErasedInHashOrder.h"
#include "src/driver/known/LegalizeForgetsOps.h"
#include "src/driver/track/Dangling.h"

using namespace rollfuzz;

void ImmediateMode::attemptBegins(Driver driver) {
  if (run.call && run.input.options.noRollback)
    known::foreseeErasedCasts(run.knownBugs, driver);
  resultOps.emplace_back();
}

void ImmediateMode::patternEnds(Driver driver, bool succeeded,
                                size_t decision) {
  if (run.settings.allowRollback)
    return;
  if (!succeeded)
    return known::foreseeErasureOfUsedCast(run.knownBugs, driver);
  mayKeepDeadCast |= known::mayKeepDeadCast(driver);
  if (const DeadEnd *end = run.settings.deadEnd;
      end ? end->attempt == decision : run.input.options.noRollback)
    resultOps.back() = known::findResultOps(driver);
}

void ImmediateMode::expectAbort() {
  known::foreseeAbort(run.knownBugs, resultOps.back());
}

bool ImmediateMode::acceptAbort(llvm::StringRef message) {
  Id failure = run.agenda.findFailure();
  if (!run.input.options.noRollback || !run.settings.primary ||
      (run.judges() && failure == kNone))
    return false;
  run.trace.add(run.depth, [&] { return "MLIR aborts: " + message.str(); });
  if (failure != kNone && message.contains("new ops") &&
      !message.contains(nameIn(kOpNames, run.model.ir.ops[failure].kind)))
    run.log.suspect({Oracle::Legalizer, "abort-message"}, [](Finding &finding) {
      finding.summary = "the fatal error does not name the op that could "
                        "not be legalized";
    });
  run.agenda.end(/*succeeded=*/false);
  return true;
}

void ImmediateMode::checkTables(Driver driver) {
  if (!run.input.options.noRollback || !run.judges())
    return;
  Recycled<Snapshot> now;
  now->ir.clear();
  driver.capture(now->driver);
  checkDangling(*now, run.trace, run.log, /*rollsBack=*/false);
}
