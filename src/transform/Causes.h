// Why a handle holds freed IR, or nothing at all. The model and the watch both
// name these, so that one list of known findings serves both.

#ifndef ROLLFUZZ_TRANSFORM_CAUSES_H
#define ROLLFUZZ_TRANSFORM_CAUSES_H

#include "src/support/Names.h"
#include "src/transform/Entities.h"

#include "llvm/ADT/Twine.h"

namespace rollfuzz::handles {

struct Cause {
  std::string signature;
  /// For the report; may be empty.
  std::string remark;
  bool blamesScript = false;
};

/// The IR was gone before the step bound it. Here and below, `step` is a name
/// without `transform.`.
inline Cause boundFreed(llvm::StringRef step, bool isResult) {
  return {
      ("freed/" + llvm::Twine(isResult ? "returned" : "bound") + "-by-" + step)
          .str()};
}

/// The IR went during the step, and stayed in the handle. `kind` is the name of
/// the op or of the value's op, and empty for a block argument.
inline Cause keptFreed(llvm::StringRef step, Sort sort, llvm::StringRef kind,
                       bool listenerWasTold) {
  std::string start = std::string("freed/") + nameIn(kSortNames, sort);
  if (listenerWasTold)
    return {start + "/kept-after-notice"};
  if (kind.empty())
    return {"freed/block-argument/never-tracked"};
  return {(start + "/no-notice-from-" + step + "/" + kind).str()};
}

inline Cause useNotRejected(bool isYield) {
  return {std::string("invalidated/use-not-rejected/") +
              (isYield ? "by-yield" : "consumed-behind-isolation"),
          "a consumer invalidated the handle, and the expensive checks let "
          "this use of it pass"};
}

/// `stale` says why the handle holds freed IR, unless a consumer reached it.
inline Cause readByChecks(const Cause &stale, bool wasConsumed) {
  return {wasConsumed ? "invalidated/read-by-checks/consumed-behind-isolation"
                      : stale.signature,
          "the expensive checks are about to read it, as they read every "
          "handle in scope when another is consumed"};
}

inline Cause noEntry(Sort sort) {
  return {std::string("model/no-entry/") + nameIn(kSortNames, sort)};
}

inline Cause resultsUnset() {
  return {"model/no-entry/step-rejected-for-repeats",
          "the expensive checks failed the step, and set no result"};
}

inline Cause lastValueDropped() {
  return {"model/no-entry/last-value-dropped",
          "its last value went, and the entry with it"};
}

/// `foreach_match` reports a failed action at the op that it matched.
inline constexpr llvm::StringLiteral kFailedActionErasedMatch =
    "sanity/use-after-free/failed-action-erased-its-match";

inline std::string describeFreed(const std::string &holder,
                                 const std::string &entity,
                                 const std::string &freer) {
  return holder + " holds freed IR: " + entity + ", freed by " + freer;
}

inline std::string describeNoEntry(const std::string &handle) {
  return handle + " is still to be used, and has no entry in the state";
}

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_CAUSES_H
