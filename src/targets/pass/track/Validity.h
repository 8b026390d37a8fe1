// Finds the pattern or folder that first made the IR invalid, by verifying in
// the middle of a pass.

#ifndef ROLLFUZZ_PASS_TRACK_VALIDITY_H
#define ROLLFUZZ_PASS_TRACK_VALIDITY_H

#include "src/targets/pass/track/Journal.h"

namespace rollfuzz::passes {

/// The verifier's first error, and whose doing it is.
struct Invalidity {
  /// `kNoAttempt` if the IR was so as the driver began.
  int attempt;
  std::string error;
  /// Only the greedy driver asks for valid IR after each rewrite.
  bool isAllowed = false;
  /// Every verification since has failed, and none was left out.
  bool lasts = true;
};

class Validity {
public:
  explicit Validity(const Journal &journal) : journal(journal) {}

  // These are for the greedy and the walk driver. They verify all of `scope`,
  // the isolated op around the attempt, for as long as an allowance lasts.

  void driverBegins();
  void attemptBegins(mlir::Operation *scope);
  void attemptChangedIR(int attempt, mlir::Operation *scope);
  /// A verifier may crash on IR that the stock tool would never give it. Call
  /// this on a crash: if it is such a one, this returns to that verification.
  static void survive();

  /// For any driver: verifies, each by itself, the ops that the attempt has
  /// made or modified. That is slow, so it is for a twin.
  void verifyOpsOf(int attempt);

  /// The attempt that is known to have made the op invalid, or `kNoAttempt`.
  /// `error` is what the verifier says of it now.
  int findFirstAuthor(mlir::Operation *op, llvm::StringRef error) const;
  void passEnds();

  /// The first for each run of a driver, in the pass that is running.
  std::vector<Invalidity> found;

private:
  /// The error, which is empty for valid IR; nothing if it costs too much.
  std::optional<std::string> verifyIfAffordable(mlir::Operation *scope);
  void verifyAfter(int attempt, mlir::Operation *scope);

  const Journal &journal;
  /// A fold whose results the driver has yet to put in place, and its scope.
  std::optional<std::pair<int, mlir::Operation *>> pendingFold;
  /// In ops to verify.
  int64_t allowance = 4000;
  bool hasChanged = false, hasFound = false;
  /// Those that this run of a driver has met, and whether each was valid.
  llvm::DenseMap<mlir::Operation *, bool> scopes;
  mlir::Operation *brokenScope = nullptr;
  llvm::DenseMap<Serial, Invalidity> invalidOps;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_VALIDITY_H
