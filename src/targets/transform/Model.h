// What the transform target adds to the watch on handles: after each step, each
// live handle holds what the dialect's documentation says; the expensive checks
// have marked exactly the handles that a consumer's payload reaches; and a
// failed alternative has left the payload as it was.
//
// It takes on trust what a query such as `get_parent_op` returns, and the
// replacement values that a tracking listener is told of. A run in which the
// script breaks the dialect's rules is abandoned.

#ifndef ROLLFUZZ_TRANSFORM_MODEL_H
#define ROLLFUZZ_TRANSFORM_MODEL_H

#include "src/interpreter/Watch.h"
#include "src/targets/transform/Predict.h"

namespace rollfuzz::handles {

class Model : public Listener {
public:
  explicit Model(HandleWatch &watch) : Listener(watch) { watch.model = this; }

private:
  /// The rest of what is known of one of the watch's calls.
  struct Step : Progress {
    /// Of the region that it is in the middle of.
    bool isMatcher = false, hasFailed = false;
    /// For `alternatives`: a hash of the payload, and whether a region has used
    /// a handle from outside.
    size_t fingerprint = 0;
    bool reachedOutside = false;
  };

  void stepBegins(const Call &call) override;
  void stepEnds(const Call &call, Status status) override;
  void regionEntered(mlir::Region &region) override;
  void regionLeft(mlir::Region &region) override;
  void hearReplaced(mlir::Operation *op, mlir::ValueRange values) override;
  void judge(Anomaly &anomaly) override;

  [[noreturn]] void giveUp(const std::string &misuse);
  std::vector<Entities> heldBy(mlir::ValueRange handles) const;
  void checkAlternativeUndone(const Call &call, const Step &step,
                              bool hasFailed);
  /// Compares every handle with the state, and then follows the state. `fresh`
  /// have just been bound, to `expected`, by the innermost step.
  void settle(mlir::ValueRange fresh, Prediction expected, Kind kind);
  void compare(mlir::Value handle, bool isFresh,
               std::optional<Entities> expected);

  std::vector<Step> steps;
  /// Each handle that has an entry.
  llvm::MapVector<mlir::Value, Entities> held;
};

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_MODEL_H
