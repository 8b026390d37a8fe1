// A run with rollback off: of a case that is written for that, or as the twin
// of one that is not. A twin ends where the two modes part by design.

#include "src/alloc/Events.h"
#include "src/targets/conversion/actions/Bindings.h"
#include "src/targets/conversion/run/Events.h"
#include "src/targets/conversion/run/Steering.h"

using namespace mlir;
using namespace rollfuzz;

namespace {
class WithoutRollback : public Steering {
public:
  explicit WithoutRollback(const RunState &run) : Steering(run) {}

  void callIsNext(const Call &call) override {
    if (call.kind == CallKind::EraseBlock && holdsCastInUse(call.block))
      run.log.abandon(kErasesUsedCast);
    Steering::callIsNext(call);
  }

  void resultIsRefused() override { run.log.abandon(kOtherAttempts); }

  void finish(RunRecord &record) override {
    Steering::finish(record);
    record.gaveUp = gaveUp;
  }

protected:
  /// The driver has aborted. That is how it treats a result that it cannot
  /// legalize, in any words. The oracles judge whether there was one.
  bool gaveUp = false;

private:
  bool repeats(const Decision &earlier) const override {
    return earlier.made || earlier.declined;
  }

  /// A replacement of another type leaves a cast behind, which its users in
  /// other blocks go on needing.
  bool holdsCastInUse(Id block) const {
    Block *real = run.bound.block(block);
    return llvm::any_of(*real, [&](Operation &op) {
      return run.bound.idOf(&op) == kNone &&
             llvm::any_of(op.getUsers(), [&](Operation *user) {
               return !real->findAncestorOpInBlock(*user);
             });
    });
  }
};

class AsWritten : public WithoutRollback, IREvents {
public:
  AsWritten(const RunState &run, std::function<void(Operation *)> castIsMade)
      : WithoutRollback(run), castIsMade(std::move(castIsMade)) {
    irEvents = this;
  }
  ~AsWritten() override { irEvents = nullptr; }

  /// The model follows such a case wherever it goes.
  void needsRollback(const Reason &) override {}
  bool allowsLateFailure() const override { return false; }

  bool acceptsAbort(StringRef message) override {
    gaveUp = true;
    if (run.settings.primary)
      emit(events::DriverAborts{message});
    return run.settings.primary;
  }

private:
  void digestChanges() override {}
  void made(int32_t) override {}
  void freed(int32_t) override {}
  void inserted(const void *address, const void *listener) override {
    auto *op = objectAt<Operation>(address);
    if (!listener && op->getName() == run.bound.dialect.nameOf(OpKind::Cast))
      castIsMade(op);
  }

  std::function<void(Operation *)> castIsMade;
};

class AsTwin : public WithoutRollback {
public:
  using WithoutRollback::WithoutRollback;

  void needsRollback(const Reason &reason) override {
    path.needsRollback = &reason;
    run.log.abandon(reason);
  }

  bool acceptsAbort(StringRef) override {
    gaveUp = true;
    return run.settings.deadEnd;
  }

  /// With no abort at the dead end, the two modes have parted, as they may.
  void conversionEnds() override {
    if (run.settings.deadEnd)
      run.log.abandon(kOtherAttempts);
  }

private:
  void digestChanges() override {
    if (run.settings.allowedDigests &&
        !llvm::is_contained(*run.settings.allowedDigests, path.callDigest))
      run.log.abandon(kOtherValues);
  }
};
} // namespace

std::unique_ptr<Steering>
rollfuzz::steerWithoutRollback(const RunState &run,
                               std::function<void(Operation *)> castIsMade) {
  if (run.isImmediate())
    return std::make_unique<AsWritten>(run, std::move(castIsMade));
  return std::make_unique<AsTwin>(run);
}
