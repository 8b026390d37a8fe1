// The listener oracle: notifications describe the committed change, and nothing
// that was undone.
//
// It cannot see their order, or a repeated one other than an erasure, and it
// ignores the driver's own casts.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_LISTENER_H
#define ROLLFUZZ_CONVERSION_ORACLE_LISTENER_H

#include "src/oracle/FindingLog.h"
#include "src/targets/conversion/case/PlainIR.h"

namespace rollfuzz {

enum class Notice : uint8_t {
  OpInserted,
  OpModified,
  OpReplaced,
  OpErased,
  BlockInserted,
  BlockErased,
};
inline constexpr std::array kNoticeNames{"op-inserted",    "op-modified",
                                         "op-replaced",    "op-erased",
                                         "block-inserted", "block-erased"};

struct Notification {
  Notice notice;
  /// An op or a block of the model.
  Id subject = kNone;
  /// For an insertion: it was somewhere before, and for an op, in which block.
  bool hadPlace = false;
  Id previousBlock = kNone;
};

/// For a conversion that committed its changes.
void checkNotifications(const PlainIR &model,
                        llvm::ArrayRef<Notification> notifications,
                        FindingLog &log);

/// Whether each insertion tells truly where its op or block came from.
void checkPreviousPlaces(const PlainIR &model,
                         llvm::ArrayRef<Notification> notifications,
                         FindingLog &log);

/// For one that failed, or was an analysis.
void checkSilence(bool isAnalysis, llvm::ArrayRef<Notification> notifications,
                  FindingLog &log);

/// What a listener heard about one attempt, and what became of that attempt.
struct AttemptNotices {
  int begins = 0, ends = 0;
  bool lastEndSucceeded = false;
  /// A notification named another pattern or op.
  bool isMisnamed = false;
  bool kept = false, patternSucceeded = false, forced = false;
};
void checkAttemptNotices(const AttemptNotices &notices, FindingLog &log);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_LISTENER_H
