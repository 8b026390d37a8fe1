#include "src/targets/conversion/run/NotificationLog.h"

#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/Origins.h"

using namespace mlir;
using namespace rollfuzz;

bool NotificationLog::hear(Heard heard) {
  Address subject = heard.subject;
  if (!run.judges())
    return false;
  if (!subject || Pool::get().isFreed(subject)) {
    run.log.report(
        {Oracle::Listener, "freed-ir"}, Severity::Latent, [&](Finding &found) {
          found.summary = "the listener was handed freed IR, or null";
          found.details = {run.trace.historyOf(subject)};
        });
    return false;
  }
  all.push_back(heard);
  return true;
}

std::vector<Notification> NotificationLog::notifications() const {
  std::vector<Notification> known;
  for (auto [notice, subject, previous] : all)
    if (Id id = run.bound.idOf(subject); id != kNone)
      known.push_back(
          {notice, id, previous != nullptr, run.bound.idOf(previous)});
  return known;
}

void NotificationLog::notifyOperationInserted(Operation *op,
                                              OpBuilder::InsertPoint previous) {
  hear({Notice::OpInserted, op, previous.getBlock()});
  bridges += run.isBuildingBridge;
}

void NotificationLog::notifyOperationReplaced(Operation *op,
                                              ValueRange values) {
  Id id = run.bound.idOf(op);
  // With rollback off, the op that `eraseOpResults` makes is not bound yet.
  if (!hear({Notice::OpReplaced, op}) || id == kNone || !run.predicts() ||
      (run.call && run.call->kind == CallKind::EraseResults))
    return;
  const PlainIR &model = run.model.ir;
  // A result that nothing uses need not be given a value.
  auto fits = [&](Id result, Value value) {
    return !value || (run.bound.dialect.kindOf(value.getType()) ==
                          model.values[result].type &&
                      mayStandFor(run.bound, value, result));
  };
  if (!llvm::equal(idsOf(model.ops[id].results), values, fits))
    run.log.suspect({Oracle::Listener, "replacement"}, [&](Finding &finding) {
      finding.summary = "the listener was told of other values than those "
                        "which replace " +
                        opName(model, id);
    });
}
