#include "src/targets/conversion/run/NotificationLog.h"

#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/Origins.h"

using namespace mlir;
using namespace rollfuzz;

std::string NotificationLog::describe(const Heard &heard) const {
  const Transcript &names = run.transcript;
  std::string text = nameIn(kNoticeNames, heard.notice) + std::string(" ");
  if (heard.notice >= Notice::BlockInserted)
    return text + names.describe(objectAt<Block>(heard.subject)) +
           (heard.previous ? ", moved" : "");
  return text + names.describe(objectAt<Operation>(heard.subject)) +
         (heard.previous
              ? ", from " + names.describe(objectAt<Block>(heard.previous))
              : "");
}

bool NotificationLog::hear(Heard heard) {
  Address subject = heard.subject;
  run.transcript.add(Observable::Notifications,
                     [&] { return describe(heard); });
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
  bool isWritten = hear({Notice::OpReplaced, op});
  run.transcript.add(Observable::Notifications, [&] {
    return "  by (" + run.transcript.describe(values) + ")";
  });
  // With rollback off, the op that `eraseOpResults` makes is not bound yet.
  if (!isWritten || id == kNone || !run.predicts() ||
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
