// The listener oracle: notifications describe the committed change, and nothing
// that was undone.
//
// Of their order, it knows that an op is created and replaced before it is
// erased, and that nothing is erased after what holds it. It
// cannot see a repeated one other than an erasure, and it ignores the driver's
// own casts.

#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/case/Scopes.h"
#include "src/targets/conversion/oracle/Origins.h"
#include "src/targets/conversion/oracle/Symptoms.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct Notification {
  Notice notice;
  /// An op or a block of the model.
  Id subject = kNone;
  /// For an insertion: it was somewhere before, and for an op, in which block.
  bool hadPlace = false;
  Id previousBlock = kNone;
};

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

  void expect(Notice notice, Id subject, bool required, bool allowed = false) {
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
    if (!log.isExplained(symptoms::WrongNotice{notice, subject, sent}, explain))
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
  bool changes = false, mayChange = op.successors.size > 0 || op.erased;
  for (Id operand : model.list(op.operands)) {
    Fate fate = model.values[operand].fate;
    mayChange |= fate != Fate::Live;
    changes |= fate != Fate::Live && fate != Fate::View && fate != Fate::Piece;
  }
  for (Id successor : model.list(op.successors))
    changes |= model.blocks[successor].converted;
  // With rollback off, a new op may have been made with the replacements.
  changes &= model.isLive(id) && !(model.isImmediate && op.created);
  expectations.expect(Notice::OpModified, id, op.modified || changes,
                      mayChange);
}

static void checkNotifications(const PlainIR &model,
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
    expectations.expect(Notice::BlockErased, id, gone);
  }
}

/// Whether each insertion tells truly where its op or block came from.
static void checkPreviousPlaces(const PlainIR &model,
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

static void checkOrder(const PlainIR &model,
                       ArrayRef<Notification> notifications, FindingLog &log) {
  for (size_t at = 0; at < notifications.size(); ++at) {
    const Notification &late = notifications[at];
    Id subject = late.subject;
    auto expectNoEarlier = [&](Notice notice, Id other) {
      if (llvm::none_of(
              notifications.take_front(at), [&](const Notification &early) {
                return early.notice == notice && early.subject == other;
              }))
        return;
      auto describe = [&](Notice told, Id of) {
        return nameIn(kNoticeNames, told) +
               (" for " + (told < Notice::BlockInserted
                               ? opName(model, of)
                               : blockName(model, of)));
      };
      log.suspect({Oracle::Listener, "order"}, [&](Finding &finding) {
        finding.summary = "the listener was told " +
                          describe(late.notice, subject) + " after " +
                          describe(notice, other);
      });
    };
    // An op that is erased keeps its place until the commit, and may yet be
    // moved along with the others in its block.
    if ((late.notice == Notice::OpInserted && !late.hadPlace) ||
        late.notice == Notice::OpReplaced)
      expectNoEarlier(Notice::OpErased, subject);
    // What a pattern erases by name is told of at its own time.
    if (late.notice == Notice::OpErased && !model.ops[subject].erased)
      expectNoEarlier(Notice::BlockErased, model.ops[subject].block);
    if (late.notice == Notice::BlockErased &&
        model.blocks[subject].region != kNone)
      expectNoEarlier(Notice::OpErased,
                      model.regions[model.blocks[subject].region].op);
  }
}

namespace {
struct ListenerOracle : OnRun<Notified, BridgeMade, OutputStands> {
  void on(const BridgeMade &made) override {
    bridge = made.bridge;
    ++untoldBridges;
  }

  void on(const Notified &notified) override {
    if (!notified.subject || Pool::get().isFreed(notified.subject))
      return run.log.report(
          {Oracle::Listener, "freed-ir"}, Severity::Latent,
          [&](Finding &found) {
            found.summary = "the listener was handed freed IR, or null";
            found.details = {run.trace.historyOf(notified.subject)};
          });
    heard.push_back(notified);
    untoldBridges -=
        notified.notice == Notice::OpInserted && notified.subject == bridge;
    if (notified.replacements && kIsModernMlir)
      checkReplacement(run.bound.idOf(notified.subject),
                       *notified.replacements);
  }

  void checkReplacement(Id op, ValueRange values) const {
    // With rollback off, the op that `eraseOpResults` makes is not bound yet.
    if (op == kNone || (run.call && run.call->kind == CallKind::EraseResults))
      return;
    // A result that nothing uses need not be given a value.
    auto fits = [&](Id result, Value value) {
      return !value || (run.bound.dialect.kindOf(value.getType()) ==
                            run.model.values[result].type &&
                        mayStandFor(run.bound, value, result));
    };
    if (!llvm::equal(idsOf(run.model.ops[op].results), values, fits))
      run.log.suspect({Oracle::Listener, "replacement"}, [&](Finding &finding) {
        finding.summary = "the listener was told of other values than those "
                          "which replace " +
                          opName(run.model, op);
      });
  }

  void on(const OutputStands &end) override {
    // With rollback off, new IR is heard of before it is bound, so ids are
    // looked up only now.
    std::vector<Notification> all;
    for (const Notified &each : heard)
      if (Id id = run.bound.idOf(each.subject); id != kNone)
        all.push_back({each.notice, id, each.previous != nullptr,
                       run.bound.idOf(each.previous)});
    if (!end.changes)
      return checkSilence(all);
    checkNotifications(run.model, all, run.log);
    if (!kIsModernMlir)
      return;
    checkPreviousPlaces(run.model, all, run.log);
    checkOrder(run.model, all, run.log);
    if (untoldBridges != 0)
      run.log.suspect(
          {Oracle::Listener, "materialization"}, [](Finding &found) {
            found.summary = "the listener was not told of each op that a "
                            "materialization callback inserted";
          });
  }

  void checkSilence(ArrayRef<Notification> all) const {
    auto explain = [&](Finding &finding) {
      finding.summary = std::string("the listener was told ") +
                        nameIn(kNoticeNames, all.front().notice) +
                        " by a conversion that changed nothing";
    };
    if (!all.empty() &&
        !run.log.isExplained(symptoms::NoticeOfNothing{}, explain))
      run.log.report({Oracle::Listener, "false-change"}, Severity::Latent,
                     explain);
  }

  std::vector<Notified> heard;
  Address bridge = nullptr;
  int untoldBridges = 0;
};

/// Each attempt has one `notifyPatternBegin`, and one `notifyPatternEnd` that
/// says whether it is kept.
struct AttemptNotices
    : OnRun<BeginNotified, AttemptBegins, EndNotified, AttemptEnds> {
  struct Heard {
    const Pattern *pattern = nullptr;
    Operation *op = nullptr;
    int begins = 0, ends = 0;
    bool lastEndSucceeded = false, isMisnamed = false;
  };

  void on(const BeginNotified &begin) override {
    next = {&begin.pattern, begin.op, next.begins + 1};
  }
  void on(const AttemptBegins &begins) override {
    next.isMisnamed = next.pattern != &begins.pattern || next.op != begins.op;
    next.pattern = &begins.pattern;
    open.push_back(std::exchange(next, {}));
  }
  void on(const EndNotified &end) override {
    ++open.back().ends;
    open.back().lastEndSucceeded = end.succeeded;
    open.back().isMisnamed |= &end.pattern != open.back().pattern;
  }

  void on(const AttemptEnds &attempt) override {
    Heard heard = open.pop_back_val();
    if (heard.isMisnamed)
      run.log.suspect({Oracle::Listener, "pattern-or-op"}, [](Finding &found) {
        found.summary = "the listener was told of another pattern or op than "
                        "the one that is tried";
      });
    auto explain = [&](Finding &finding) {
      finding.summary = "for one attempt, the listener heard " +
                        std::to_string(heard.begins) +
                        " `notifyPatternBegin` and " +
                        std::to_string(heard.ends) + " `notifyPatternEnd`";
    };
    // Forcing a rollback ends a successful attempt a second time.
    if (heard.begins != 1 || heard.lastEndSucceeded != attempt.kept ||
        (heard.ends != 1 + attempt.forced &&
         !run.log.isExplained(symptoms::ExtraEnds{heard.ends, attempt},
                              explain)))
      run.log.report({Oracle::Listener, "pattern-begin-and-end"},
                     Severity::Latent, explain);
  }

  Heard next;
  SmallVector<Heard, 8> open;
};
} // namespace

static bool hasJudgedListener(const RunState &run) {
  return isJudged(run) && run.input.options.listener;
}
static InEachRun<ListenerOracle> listenerOracle(hasJudgedListener);
static InEachRun<AttemptNotices> attemptNotices(hasJudgedListener);
