#include "src/targets/conversion/oracle/Listener.h"

#include "src/driver/known/AnalysisNotifies.h"
#include "src/driver/known/PatternEndsTwice.h"
#include "src/driver/known/SilentNestedBlocks.h"
#include "src/driver/known/SilentReplacement.h"
#include "src/targets/conversion/case/Case.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/case/Scopes.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

namespace {
class Expectations {
public:
  Expectations(const PlainIR &model, llvm::ArrayRef<Notification> notifications,
               FindingLog &log)
      : model(model), log(log),
        heard(std::max(model.ops.size(), model.blocks.size())) {
    for (const Notification &each : notifications) {
      auto [notice, subject] = std::pair(each.notice, each.subject);
      bool isErasure =
          notice == Notice::OpErased || notice == Notice::BlockErased;
      if (isErasure && (heard[subject] & bitOf(notice)))
        log.report({Oracle::Listener, "erased-twice"}, Severity::Latent,
                   [](Finding &finding) {
                     finding.summary =
                         "the listener was told twice of one erasure";
                   });
      heard[subject] |= bitOf(notice);
    }
  }

  void expect(Notice notice, Id subject, bool required, bool allowed = false,
              const Signature *cause = nullptr) {
    bool sent = heard[subject] & bitOf(notice);
    if (sent == required || (sent && allowed))
      return;
    std::string what = nameIn(kNoticeNames, notice);
    auto explain = [&](Finding &finding) {
      finding.summary =
          std::string("the listener was ") + (sent ? "wrongly" : "never") +
          " told " + what + " for " +
          (notice < Notice::BlockInserted ? opName(model, subject)
                                          : blockName(model, subject));
    };
    if (cause)
      log.note(*cause, explain);
    else
      log.report({Oracle::Listener, (sent ? "false-" : "missing-") + what},
                 Severity::Latent, explain);
  }

private:
  static unsigned bitOf(Notice notice) {
    return 1U << static_cast<int>(notice);
  }

  const PlainIR &model;
  FindingLog &log;
  std::vector<unsigned> heard;
};
} // namespace

static void expectModification(const PlainIR &model, Id id,
                               Expectations &expectations) {
  const PlainOp &op = model.ops[id];
  bool replacesOp = false, changes = false,
       mayChange = op.successors.size > 0 || op.erased;
  for (Id operand : model.list(op.operands)) {
    Fate fate = model.values[operand].fate;
    mayChange |= fate != Fate::Live;
    replacesOp |= fate == Fate::OpReplaced || fate == Fate::Dropped;
    changes |= fate != Fate::Live && fate != Fate::View && fate != Fate::Piece;
  }
  for (Id successor : model.list(op.successors))
    changes |= model.blocks[successor].converted;
  // With rollback off, a new op may have been made with the replacements.
  changes &= model.isLive(id) && !(model.isImmediate && op.created);
  bool isSilent = model.isImmediate && changes && !op.modified && !replacesOp;
  expectations.expect(Notice::OpModified, id, op.modified || changes, mayChange,
                      isSilent ? &known::kSilentReplacement : nullptr);
}

void rollfuzz::checkNotifications(const PlainIR &model,
                                  llvm::ArrayRef<Notification> notifications,
                                  FindingLog &log) {
  Expectations expectations(model, notifications, log);
  for (size_t id = 0; id < model.ops.size(); ++id) {
    const PlainOp &op = model.ops[id];
    if (op.kind == OpKind::Anchor)
      continue;
    bool gone = !model.isLive(id);
    expectations.expect(Notice::OpInserted, id, op.created || op.moved);
    expectations.expect(Notice::OpReplaced, id, op.erased, gone);
    expectations.expect(Notice::OpErased, id, gone);
    expectModification(model, id, expectations);
  }
  Scopes scopes(model);
  for (size_t id = PlainIR::kOuterBlock + 1; id < model.blocks.size(); ++id) {
    const PlainBlock &block = model.blocks[id];
    bool gone = !scopes.isLive(id);
    expectations.expect(Notice::BlockInserted, id,
                        block.created || block.moved);
    expectations.expect(
        Notice::BlockErased, id, gone, false,
        gone && block.region != kNone ? &known::kSilentNestedBlocks : nullptr);
  }
}

void rollfuzz::checkPreviousPlaces(const PlainIR &model,
                                   llvm::ArrayRef<Notification> notifications,
                                   FindingLog &log) {
  auto isTold = [&](Notice notice, Id subject, bool hadPlace, Id from = kNone) {
    return llvm::any_of(notifications, [&](const Notification &each) {
      return each.notice == notice && each.subject == subject &&
             each.hadPlace == hadPlace &&
             (from == kNone || each.previousBlock == from);
    });
  };
  auto suspect = [&](llvm::function_ref<std::string()> name) {
    log.suspect({Oracle::Listener, "previous-place"}, [&](Finding &finding) {
      finding.summary =
          "the listener was not told truly where " + name() + " came from";
    });
  };
  for (size_t id = 0; id < model.ops.size(); ++id) {
    const PlainOp &op = model.ops[id];
    if (op.kind != OpKind::Anchor &&
        (isTold(Notice::OpInserted, id, false) != op.created ||
         isTold(Notice::OpInserted, id, true, op.movedFrom) !=
             (op.movedFrom != kNone)))
      suspect([&] { return opName(model, id); });
  }
  for (size_t id = PlainIR::kOuterBlock + 1; id < model.blocks.size(); ++id)
    if (isTold(Notice::BlockInserted, id, false) != model.blocks[id].created ||
        isTold(Notice::BlockInserted, id, true) != model.blocks[id].moved)
      suspect([&] { return blockName(model, id); });
}

void rollfuzz::checkSilence(bool isAnalysis,
                            llvm::ArrayRef<Notification> notifications,
                            FindingLog &log) {
  if (notifications.empty())
    return;
  auto explain = [&](Finding &finding) {
    finding.summary = std::string("the listener was told ") +
                      nameIn(kNoticeNames, notifications.front().notice) +
                      " by a conversion that changed nothing";
  };
  if (isAnalysis)
    log.note(known::kAnalysisNotifies, explain);
  else
    log.report({Oracle::Listener, "false-change"}, Severity::Latent, explain);
}

void rollfuzz::checkAttemptNotices(const AttemptNotices &notices,
                                   FindingLog &log) {
  auto explain = [&](Finding &finding) {
    finding.summary = "for one attempt, the listener heard " +
                      std::to_string(notices.begins) +
                      " `notifyPatternBegin` and " +
                      std::to_string(notices.ends) + " `notifyPatternEnd`";
  };
  if (notices.isMisnamed)
    log.suspect({Oracle::Listener, "pattern-or-op"}, [](Finding &finding) {
      finding.summary = "the listener was told of another pattern or op than "
                        "the one that is tried";
    });
  // Forcing a rollback ends a successful attempt a second time.
  bool proper = notices.begins == 1 && notices.lastEndSucceeded == notices.kept;
  if (proper && notices.ends == 1 + notices.forced)
    return;
  if (proper && notices.ends == 2 && notices.patternSucceeded && !notices.kept)
    log.note(known::kPatternEndsTwice, explain);
  else
    log.report({Oracle::Listener, "pattern-begin-and-end"}, Severity::Latent,
               explain);
}
