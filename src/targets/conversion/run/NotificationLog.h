// Writes down, by the model's ids, what a conversion tells its listener.

#ifndef ROLLFUZZ_CONVERSION_RUN_NOTIFICATIONLOG_H
#define ROLLFUZZ_CONVERSION_RUN_NOTIFICATIONLOG_H

#include "src/targets/conversion/run/CaseTracker.h"

#include "mlir/IR/PatternMatch.h"

namespace rollfuzz {

class NotificationLog : public mlir::RewriterBase::Listener {
public:
  NotificationLog(RunState &run, CaseTracker &tracker)
      : run(run), tracker(tracker) {}

  /// With rollback off, new IR is heard of before it is bound, so ids are
  /// looked up only now.
  std::vector<Notification> notifications() const;
  /// Those that materialization callbacks have inserted.
  int bridges = 0;

  void notifyOperationInserted(mlir::Operation *op,
                               mlir::OpBuilder::InsertPoint previous) override;
  void notifyOperationModified(mlir::Operation *op) override {
    hear({Notice::OpModified, op});
  }
  using Listener::notifyOperationReplaced;
  void notifyOperationReplaced(mlir::Operation *op,
                               mlir::ValueRange values) override;
  void notifyOperationErased(mlir::Operation *op) override {
    hear({Notice::OpErased, op});
  }
  void notifyBlockInserted(mlir::Block *block, mlir::Region *previous,
                           mlir::Region::iterator) override {
    hear({Notice::BlockInserted, block, previous});
  }
  void notifyBlockErased(mlir::Block *block) override {
    hear({Notice::BlockErased, block});
  }
  void notifyPatternBegin(const mlir::Pattern &pattern,
                          mlir::Operation *op) override {
    tracker.heardBegin(pattern, op);
  }
  void notifyPatternEnd(const mlir::Pattern &pattern,
                        mlir::LogicalResult status) override {
    tracker.heardEnd(pattern, succeeded(status));
  }

private:
  struct Heard {
    Notice notice;
    Address subject, previous = nullptr;
  };
  /// False if nothing is written down.
  bool hear(Heard heard);
  std::string describe(const Heard &heard) const;

  std::vector<Heard> all;
  RunState &run;
  CaseTracker &tracker;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_NOTIFICATIONLOG_H
