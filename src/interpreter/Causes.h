// Why a handle holds freed IR, or nothing at all. The model and the watch both
// name these, so that one list of known findings serves both.

#ifndef ROLLFUZZ_INTERPRETER_CAUSES_H
#define ROLLFUZZ_INTERPRETER_CAUSES_H

#include "src/interpreter/Entities.h"
#include "src/protocol/Signature.h"
#include "src/support/Names.h"

#include "llvm/ADT/Twine.h"

namespace rollfuzz::handles {

struct Cause {
  Signature signature;
  /// For the report; may be empty.
  std::string remark;
  bool blamesScript = false;
};

/// The IR was gone before the step bound it. Here and below, `step` is a name
/// without `transform.`.
inline Cause boundFreed(llvm::StringRef step, bool isResult) {
  return {{Oracle::Freed,
           llvm::Twine(isResult ? "returned" : "bound") + "-by-" + step}};
}

inline const Signature kForwardedFreed =
    boundFreed("foreach_match", /*isResult=*/false).signature;

/// The IR went during the step, and stayed in the handle. `kind` is the name of
/// the op or of the value's op, and empty for a block argument.
inline Cause keptFreed(llvm::StringRef step, Sort sort, llvm::StringRef kind,
                       bool listenerWasTold) {
  const char *what = nameIn(kSortNames, sort);
  if (listenerWasTold)
    return {{Oracle::Freed, what, "kept-after-notice"}};
  if (kind.empty())
    return {{Oracle::Freed, "block-argument", "never-tracked"}};
  return {{Oracle::Freed, what, "no-notice-from-" + step + "/" + kind}};
}

/// The ways in which the use of an invalid handle escapes the expensive checks.
inline const Signature kUncheckedYield{Oracle::Invalidated, "use-not-rejected",
                                       "by-yield"},
    kHiddenConsumer{Oracle::Invalidated, "use-not-rejected",
                    "consumed-behind-isolation"},
    kConsumedEmptyValue{Oracle::Invalidated, "use-not-rejected",
                        "empty-value-handle"};

/// `wasConsumedEmpty` is for a value handle that a step consumed when it held
/// nothing.
inline Cause useNotRejected(bool isYield, bool wasConsumedEmpty) {
  return {isYield            ? kUncheckedYield
          : wasConsumedEmpty ? kConsumedEmptyValue
                             : kHiddenConsumer,
          "a consumer invalidated the handle, and the expensive checks let "
          "this use of it pass"};
}

/// `stale` says why the handle holds freed IR, unless a consumer reached it.
inline Cause readByChecks(const Cause &stale, bool wasConsumed) {
  return {wasConsumed ? Signature(Oracle::Invalidated, "read-by-checks",
                                  "consumed-behind-isolation")
                      : stale.signature,
          "the expensive checks are about to read it, as they read every "
          "handle in scope when another is consumed"};
}

inline Cause noEntry(Sort sort) {
  return {{Oracle::Model, "no-entry", nameIn(kSortNames, sort)}};
}

inline Cause resultsUnset() {
  return {{Oracle::Model, "no-entry", "step-rejected-for-repeats"},
          "the expensive checks failed the step, and set no result"};
}

inline Cause lastValueDropped() {
  return {{Oracle::Model, "no-entry", "last-value-dropped"},
          "its last value went, and the entry with it"};
}

/// `foreach_match` reports a failed action at the op that it matched.
inline const Signature kFailedActionErasedMatch{
    Oracle::Sanity, "use-after-free", "failed-action-erased-its-match"};

inline std::string describeFreed(const std::string &holder,
                                 const std::string &entity,
                                 const std::string &freer) {
  return holder + " holds freed IR: " + entity + ", freed by " + freer;
}

inline std::string describeNoEntry(const std::string &handle) {
  return handle + " is still to be used, and has no entry in the state";
}

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_INTERPRETER_CAUSES_H
