// The listener of a case's conversion. It passes on what it hears as events.

#ifndef ROLLFUZZ_CONVERSION_RUN_NOTIFIER_H
#define ROLLFUZZ_CONVERSION_RUN_NOTIFIER_H

#include "src/targets/conversion/run/Events.h"

#include "mlir/IR/PatternMatch.h"

namespace rollfuzz {

struct Notifier : mlir::RewriterBase::Listener {
  void notifyOperationInserted(mlir::Operation *op,
                               mlir::OpBuilder::InsertPoint previous) override {
    emit(events::Notified{Notice::OpInserted, op, previous.getBlock()});
  }
  void notifyOperationModified(mlir::Operation *op) override {
    emit(events::Notified{Notice::OpModified, op});
  }
  using Listener::notifyOperationReplaced;
  void notifyOperationReplaced(mlir::Operation *op,
                               mlir::ValueRange values) override {
    emit(events::Notified{Notice::OpReplaced, op, nullptr, &values});
  }
  void notifyOperationErased(mlir::Operation *op) override {
    emit(events::Notified{Notice::OpErased, op});
  }
  void notifyBlockInserted(mlir::Block *block, mlir::Region *previous,
                           mlir::Region::iterator) override {
    emit(events::Notified{Notice::BlockInserted, block, previous});
  }
  void notifyBlockErased(mlir::Block *block) override {
    emit(events::Notified{Notice::BlockErased, block});
  }
  void notifyPatternBegin(const mlir::Pattern &pattern,
                          mlir::Operation *op) override {
    emit(events::BeginNotified{pattern, op});
  }
  void notifyPatternEnd(const mlir::Pattern &pattern,
                        mlir::LogicalResult status) override {
    emit(events::EndNotified{pattern, succeeded(status)});
  }
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_NOTIFIER_H
