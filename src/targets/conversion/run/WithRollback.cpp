// A run with rollback on. A first run also notes what a twin with rollback off
// must know of it.

#include "src/targets/conversion/run/Events.h"
#include "src/targets/conversion/run/Steering.h"

using namespace rollfuzz;

namespace {
class WithRollback : public Steering {
public:
  explicit WithRollback(const RunState &run) : Steering(run) {}

  void needsRollback(const Reason &reason) override {
    path.needsRollback = &reason;
  }

  void metIllegalResult(std::optional<size_t> attempt) override {
    // An op that is in no block cannot be replaced at once.
    bool lostRoot = run.input.options.detached && run.model.ops.front().erased;
    if (run.settings.primary && !deadEnd && !path.needsRollback && !lostRoot)
      deadEnd = {decisions, attempt};
  }

  void attemptStands() override { emit(events::AttemptStands{}); }

  void finish(RunRecord &record) override {
    Steering::finish(record);
    record.deadEnd = std::move(deadEnd);
    record.everyDigest.assign(everyDigest.begin(), everyDigest.end());
    // Only with rollback off can the harm wait until the twins are compared.
    run.log.forgetForeseen();
  }

private:
  bool repeats(const Decision &earlier) const override { return earlier.made; }

  void offerDiffers(mlir::Operation *op, int pattern) override {
    emit(events::OfferDiffers{op, pattern});
  }

  void digestChanges() override {
    if (run.settings.primary)
      everyDigest.push_back(path.callDigest);
  }

  std::optional<DeadEnd> deadEnd;
  llvm::SmallVector<uint64_t, 128> everyDigest;
};
} // namespace

std::unique_ptr<Steering> rollfuzz::steerWithRollback(const RunState &run) {
  return std::make_unique<WithRollback>(run);
}
