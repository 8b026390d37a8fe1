// Follows the driver through the conversion of a case, keeps the model in step
// with its attempts and folds, and emits what happens.

#ifndef ROLLFUZZ_CONVERSION_RUN_RUNNER_H
#define ROLLFUZZ_CONVERSION_RUN_RUNNER_H

#include "src/driver/track/Tracker.h"
#include "src/targets/conversion/actions/Bindings.h"
#include "src/targets/conversion/run/Events.h"
#include "src/targets/conversion/run/Folder.h"
#include "src/targets/conversion/run/ReportContext.h"
#include "src/targets/conversion/run/Steering.h"

namespace mlir {
class TypeConverter;
} // namespace mlir

namespace rollfuzz {

/// With every buffer there from the start, recycling never looks like a leak.
struct RoomyIR : PlainIR {
  RoomyIR() { reserve(kUsualLimits.payloadOps); }
  using PlainIR::operator=;
};

int numberOf(const mlir::Pattern &pattern);

class Runner : public Tracker {
public:
  explicit Runner(RunState &run);

  /// Gives the model a call's effect, made under `converter`.
  Id apply(const Call &call, const ConverterRecipe *converter,
           Consequences &consequences);
  /// The real call is made next, and has returned. In between, the model falls
  /// behind what the driver does inside it.
  void callBegins(const Call &call, Id firstNewBlock);
  void callReturns();

  void conversionEnds(bool succeeded);
  /// The driver failed an assertion or reported a fatal error.
  void refused(llvm::StringRef message, bool isFatalError);

  RunState &run;
  const std::unique_ptr<Steering> steering;
  Folder folder{*this};
  /// The real ones, in the case's order.
  const mlir::TypeConverter *converters = nullptr;
  /// Where plans are tried.
  Recycled<RoomyIR> scratch;
  /// As in `RunOutput` and `RunRecord`.
  bool committed = false;
  int realRollbacks = 0;

  void patternsBegin(Driver driver, mlir::Operation *op) override;
  bool allowsAttempt(mlir::Operation *op,
                     const mlir::Pattern &pattern) override;
  void attemptAdmitted(const mlir::Pattern &pattern, bool admitted) override;
  void attemptBegins(mlir::Operation *op,
                     const mlir::Pattern &pattern) override;
  void patternEnds(bool succeeded) override;
  bool keepsAttempt(bool legal) override;
  bool triesAgain(bool succeeded) override;
  void foldBegins(Driver driver, mlir::Operation *op) override;
  void foldEnds(mlir::Operation *op,
                llvm::ArrayRef<mlir::Value> results) override;
  int stepLogged(Driver driver, const Step &step) override;
  void undoBegins(const Step &step) override;
  void undoEnds(const Step &step) override;
  void endRollback(Trigger trigger) override;
  void commitBegins(const Step &step) override;
  void cleanupEnds() override;

private:
  /// What a rollback restores on rollfuzz's side, and what was open by then.
  struct Mark {
    Id root;
    size_t number, traceSize, foldCount, callCount;
    Steering::Path path;
    Recycled<RoomyIR> model;
  };
  struct OpenFold : Mark, Checkpoint {
    bool undone = false;
  };

  void judgeAttempt(bool kept) override;
  void letDriverFinish();
  void bindCast(mlir::Operation *cast);
  void bindPendingBlock();
  void metIllegalResult(std::optional<size_t> attempt);
  void enterDriver(Driver driver, mlir::Operation *op);
  Mark mark(mlir::Operation *op);
  void restore(const Mark &mark, const Checkpoint &saved, Trigger trigger,
               bool isComparable);
  void aimAtStaleAddresses();
  bool wouldRecurse(const mlir::Pattern &pattern) const;
  void settleFolds(mlir::Operation *nextOp);
  Scene locate() const;

  /// One for each attempt.
  llvm::SmallVector<Mark, 8> marks;
  std::vector<OpenFold> folds;
  /// The state before the fold in progress, if its op can fold at all.
  std::optional<OpenFold> beforeFold;
  /// A region whose entry block `legalize` is converting, and the block's id.
  Id unboundRegion = kNone, unboundBlock = kNone;
  size_t callCount = 0, castCount = 0;
  /// Last, since it reads the rest as it is destroyed.
  ReportContext context;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_RUNNER_H
