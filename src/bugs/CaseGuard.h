// What the guards for the conversion target's cases share. There the model says
// what the patterns asked for, which the driver's own state cannot.

#ifndef ROLLFUZZ_BUGS_CASEGUARD_H
#define ROLLFUZZ_BUGS_CASEGUARD_H

#include "src/bugs/Guard.h"
#include "src/targets/conversion/actions/Bindings.h"
#include "src/targets/conversion/oracle/Symptoms.h"

namespace rollfuzz {

// Conditions for `InEachRun`.
inline bool isOnModernMlir(const RunState &) { return kIsModernMlir; }
/// MLIR 19 settles its casts with no hook to watch, so some causes there are
/// recognized only once the output has turned out to be wrong.
inline bool isJudgedOn19(const RunState &run) {
  return !kIsModernMlir && isJudged(run);
}

/// Whether the input or a pattern made the op or value, and not the driver.
bool isInModel(Address object);
/// One of the driver's casts is as live as the op around it.
bool isLiveInModel(mlir::Operation *op);
/// Erased with no replacement.
bool wasDropped(Address value);
/// Whether the model's value is what the driver handed a pattern.
bool isView(Id value);
/// Replaced by a cast that the driver had handed to a pattern.
bool isReplacedByCast(Address value);

bool isLoggedBy(const Step &step, llvm::ArrayRef<CallKind> calls);
bool isInCall(llvm::ArrayRef<CallKind> calls);

/// Claims a failed assertion, as its own signature followed by `cause`.
void claimRefusal(const Seen<symptoms::Refusal> &refusal,
                  llvm::StringRef cause);
/// Excuses what follows when a bug moves an op to another of the legalizer's
/// lists, or to none.
void excuseStrayOp(const Seen<symptoms::Misstep> &misstep,
                   llvm::function_ref<bool(Id)> mayStray);

/// The driver's casts that are not undone, or those of them that met a
/// condition as they were logged.
class StandingCasts : Subscriber<events::StepLogged, events::UndoBegins> {
public:
  using Condition = bool (*)(const events::StepLogged &);
  explicit StandingCasts(Condition counts = nullptr) : counts(counts) {}

  llvm::SmallVector<Step, 2> steps;

private:
  void on(const events::StepLogged &logged) override;
  void on(const events::UndoBegins &undo) override;

  Condition counts;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_BUGS_CASEGUARD_H
