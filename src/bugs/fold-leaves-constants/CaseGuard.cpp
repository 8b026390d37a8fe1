// A fold leaves ops in the driver's lists of what the running pattern has made
// or changed.
//
// When it makes several constants, a pattern on one of them takes the others
// for results of its own, unless an undone attempt has emptied the list. So the
// skipped twin makes attempts that the first run did not.
//
// An op that is folded in place stays likewise. If its pattern calls
// `legalize`, a pattern in there takes it for its own.

#include "src/bugs/CaseGuard.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/run/PatternNumber.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static const Signature kFoldLeavesConstants{
    Oracle::SkippedTwin, "other-attempts", "constant-of-outer-fold"},
    kFoldLeavesRoot{Oracle::Legalizer, "op-not-owed", "root-of-outer-fold"};

namespace {
struct FoldLeavesConstants
    : OnRun<FoldReplaces, PatternOffered, ResultJudged,
            Seen<symptoms::OtherOffer>, Seen<symptoms::Misstep>> {
  void on(const FoldReplaces &fold) override {
    if (fold.constants.size > 1)
      siblings.add(fold.constants);
  }

  bool areOfOneFold(Id one, Id other) const {
    return llvm::any_of(siblings.all(), [&](Span constants) {
      return llvm::is_contained(idsOf(constants), one) &&
             llvm::is_contained(idsOf(constants), other);
    });
  }

  void on(const PatternOffered &offer) override {
    metStray |= !run.attempts.empty() && offer.op != run.attempts.back().root &&
                areOfOneFold(offer.op, run.attempts.back().root);
    // An undone attempt may be all that saved the first run from that constant.
    if (metStray && run.isTwinWithoutRollback())
      run.log.abandon(kOtherAttempts);
  }

  void on(const Seen<symptoms::OtherOffer> &offer) override {
    if (metStray)
      offer.report(kFoldLeavesConstants, Severity::Latent);
  }

  /// Only attempts that survived are replayed.
  void on(const ResultJudged &result) override {
    if (result.isLegal || !run.settings.replay || !metStray)
      return;
    run.log.reportAndStop(
        kFoldLeavesConstants, Severity::Latent, [&](Finding &finding) {
          const Try &attempt = run.attempts.back();
          finding.summary = "only when the undone attempts are skipped does "
                            "the driver undo " +
                            patternName(run.input, attempt.pattern) + " on " +
                            opName(run.model, attempt.root);
        });
  }

  void on(const Seen<symptoms::Misstep> &misstep) override {
    excuseStrayOp(misstep, [&](Id op) { return areOfOneFold(op, op); });
  }

  Surviving<Span> siblings;
  bool metStray = false;
};
} // namespace

static InEachRun<FoldLeavesConstants> foldLeavesConstants([](const RunState &) {
  return hasBug(kFoldLeavesConstants);
});

namespace {
struct FoldLeavesRoot
    : OnRun<FolderSucceeds, PatternEnds, Seen<symptoms::Misstep>> {
  void on(const FolderSucceeds &fold) override {
    if (fold.fold == Fold::InPlace)
      lastFolded = fold.op;
  }
  void on(const PatternEnds &) override {
    leftByFold.resize(run.attempts.size());
    leftByFold.back() = std::exchange(lastFolded, kNone);
  }

  void on(const Seen<symptoms::Misstep> &misstep) override {
    Id op = misstep.op;
    if (misstep.what != "op-not-owed" || misstep.isInCall ||
        run.attempts.empty() || op != leftByFold[run.attempts.size() - 1] ||
        llvm::none_of(llvm::drop_end(run.attempts),
                      [&](const Try &outer) { return outer.root == op; }) ||
        !misstep.claim())
      return;
    run.log.report(kFoldLeavesRoot, Severity::Latent, [&](Finding &finding) {
      finding.summary =
          "inside `legalize`, the driver takes " + opName(run.model, op) +
          ", which was folded in place, for a result of another op's pattern";
    });
  }

  /// `kNone` once a pattern has ended since.
  Id lastFolded = kNone;
  /// For each attempt in progress: what that was as its pattern returned.
  Ids leftByFold;
};
} // namespace

static InEachRun<FoldLeavesRoot> foldLeavesRoot([](const RunState &run) {
  return isPredicted(run) && hasBug(kFoldLeavesRoot);
});
