// What the oracles see wrong, as they offer it to the guards of the known bugs
// with `FindingLog::isExplained`; and what they tell each other.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_SYMPTOMS_H
#define ROLLFUZZ_CONVERSION_ORACLE_SYMPTOMS_H

#include "src/alloc/Pool.h"
#include "src/targets/conversion/run/Events.h"

namespace rollfuzz {
namespace symptoms {

/// A move of the legalizer, such as "op-not-owed". `op` may be `kNone`.
struct Misstep {
  llvm::StringRef what;
  Id op;
  /// No two lists of ops to legalize have the same number.
  size_t list;
  /// The list is that of a call to `legalize`.
  bool isInCall;
};
struct NotLegalized {
  Id op;
};
/// `unlegalizedOps` holds it.
struct FreedUnlegalizedOp {
  Id op;
};

struct WrongNotice {
  Notice notice;
  Id subject;
  bool wasSent;
};
/// The listener hears of a change, from a conversion that made none.
struct NoticeOfNothing {};
/// An attempt's notices are right, but for the number of its ends.
struct ExtraEnds {
  int ends;
  const events::AttemptEnds &attempt;
};

/// Some of the values are not due: in the adaptor of a pattern with no
/// converter, or as the inputs of a new cast.
struct UndueValues {
  const mlir::ValueRange &values;
  llvm::function_ref<bool(mlir::Value)> isDue;
  bool areInputs;
};
/// After a call, the insertion point is elsewhere in the right block.
struct WrongPoint {};
/// The cast would be right for any of these replaced values, had their
/// converter built it.
struct WrongConverter {
  const ConverterRecipe *used;
  llvm::ArrayRef<Id> values;
};

struct Leak {
  const PoolObject &object;
};
/// `signature` is the one that it has if no bug claims it.
struct Refusal {
  llvm::StringRef message;
  const Signature &signature;
};

/// The skipped twin is offered another attempt than the first run was.
struct OtherOffer {};
/// The outputs differ in their casts alone. Both runs are over.
struct OtherCasts {
  Twin twin;
};

} // namespace symptoms

namespace events {
/// The driver has reported an error that is not about an op which it gave up.
struct ErrorBlamesNoOp : ErrorReported {};
/// The output is about to be reported as wrong or invalid.
struct OutputIsWrong {
  /// Empty unless the verifier has found it.
  llvm::StringRef error;
};
} // namespace events

/// Whether the driver has legalized all that it had to. It may have failed even
/// so, to materialize a cast.
class Legalized : Subscriber<events::ErrorBlamesNoOp> {
public:
  bool by(const events::DriverReturns &end) const {
    return end.succeeded || failedToMaterialize;
  }

private:
  void on(const events::ErrorBlamesNoOp &) override {
    failedToMaterialize = true;
  }
  bool failedToMaterialize = false;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_SYMPTOMS_H
