// Lets an observer watch and steer every conversion in the process. This is
// the only view of the driver's private state that the rest of rollfuzz has.

#ifndef ROLLFUZZ_DRIVER_PROBE_PROBE_H
#define ROLLFUZZ_DRIVER_PROBE_PROBE_H

#include "src/driver/probe/DriverState.h"

#include "llvm/ADT/ArrayRef.h"

#include <optional>

namespace mlir {
class Operation;
class Pattern;
class Value;
namespace detail {
struct ConversionPatternRewriterImpl;
} // namespace detail
} // namespace mlir

namespace rollfuzz {

/// A running conversion.
class Driver {
public:
  explicit Driver(mlir::detail::ConversionPatternRewriterImpl &impl)
      : impl(&impl) {}

  void capture(DriverState &state) const;
  unsigned stepCount() const;
  /// One entry, in constant time. It serves the mapping, `ignoredOps`,
  /// `replacedOps`, and the casts, whose key here is the op.
  std::optional<Entry> find(Table table, const Addresses &key) const;

  /// The ops in one of the running pattern's own tables: `NewOps`,
  /// `ModifiedOps` or `PatternCasts`.
  Addresses listForPattern(Table table) const;

  /// While committing a step of that kind: what the driver's look-up gives for
  /// each of the `replaced` values that is live.
  llvm::SmallVector<Addresses, 1>
  findReplacementGroups(StepKind kind,
                        llvm::ArrayRef<mlir::Value> replaced) const;

private:
  mlir::detail::ConversionPatternRewriterImpl *impl;
};

/// One call of the driver.
struct ConversionRequest {
  llvm::ArrayRef<mlir::Operation *> roots;
  bool isAnalysis;
  /// The observer may turn it off, if this MLIR can.
  bool allowsRollback;
};

/// Any hook may throw to abandon the conversion, which leaves the IR unusable.
/// The defaults let no further pattern run, and take no notice of the rest.
class DriverObserver {
public:
  virtual ~DriverObserver() = default;

  /// These nest when a pattern runs a conversion of its own.
  virtual void driverStarts(ConversionRequest &request) {}
  virtual void driverStops(bool succeeded) {}

  /// The driver starts trying patterns on `op`.
  virtual void patternsBegin(Driver driver, mlir::Operation *op) {}
  /// False skips the attempt without the driver knowing of it.
  virtual bool allowsAttempt(mlir::Operation *op,
                             const mlir::Pattern &pattern) {
    return false;
  }
  /// The driver's own answer; unless it is true, no attempt follows.
  virtual void attemptAdmitted(const mlir::Pattern &pattern, bool admitted) {}
  virtual void attemptBegins(mlir::Operation *op,
                             const mlir::Pattern &pattern) {}
  /// The pattern has returned, and nothing is undone yet. If it succeeded, what
  /// it made is legalized next.
  virtual void patternEnds(bool succeeded) {}
  /// That is done. If `legal`, returning false forces a rollback; if not, the
  /// driver has already undone the attempt.
  virtual bool keepsAttempt(bool legal) { return true; }
  /// The attempt is over, and a failed one is completely undone.
  virtual void attemptEnds(bool kept) {}
  /// No pattern is left to try. Returning true offers them all once more.
  virtual bool triesAgain(bool succeeded) { return false; }
  /// None of them legalized `op`. Returning true has the driver go on as if the
  /// op were legal.
  virtual bool letsStand(mlir::Operation *op) { return false; }

  virtual void foldBegins(Driver driver, mlir::Operation *op) {}
  /// The driver has yet to replace the op with `results`, which are empty for a
  /// fold that failed or was in place.
  virtual void foldEnds(mlir::Operation *op,
                        llvm::ArrayRef<mlir::Value> results) {}

  /// Returns the step's `origin`.
  virtual int stepLogged(Driver driver, const Step &step) { return 0; }
  /// The driver records a converter for the region, which is not a step.
  virtual void regionConverts(Address region) {}
  virtual void undoBegins(const Step &step) {}
  virtual void undoEnds(const Step &step) {}
  virtual void commitBegins(const Step &step) {}
  virtual void commitEnds(const Step &step) {}
  /// Every step is committed; casts have yet to be reconciled.
  virtual void cleanupEnds() {}
};

/// Null turns observation off.
void setDriverObserver(DriverObserver *observer);

} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_PROBE_PROBE_H
