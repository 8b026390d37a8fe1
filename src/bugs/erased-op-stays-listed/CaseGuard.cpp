// With rollback off, an erased op is freed at once, but stays in the lists of
// ops to legalize. A new op at its address is then legalized in its turn.

#include "src/bugs/CaseGuard.h"
#include "src/driver/track/Dangling.h"
#include "src/targets/conversion/oracle/Agenda.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct ErasedOpStaysListed
    : OnRun<Seen<symptoms::StaleEntry>, OpSuperseded, CallReturns, WalkBegins,
            Seen<symptoms::Misstep>> {
  ErasedOpStaysListed() {
    if (run.settings.reuse.policy != ReusePolicy::Never)
      agenda.emplace();
  }

  void on(const Seen<symptoms::StaleEntry> &stale) override {
    static const Signature kStaysListed{Oracle::Dangling, "patternNewOps",
                                        "without-rollback"};
    if (stale.entry.table == Table::NewOps ||
        stale.entry.table == Table::ModifiedOps)
      stale.note(kStaysListed);
  }

  void on(const OpSuperseded &old) override { superseded.push_back(old.op); }

  void on(const CallReturns &returns) override {
    Ids erased = std::exchange(superseded, {});
    if (returns.call.plainBuilder && !erased.empty())
      return heirsByBuilder.push_back(run.model.blocks[returns.made].firstOp);
    for (Id op : erased)
      if (isListed(op))
        foresee({Oracle::ReuseTwin, "order", "turn-of-erased-op"},
                Severity::Latent,
                "with rollback off, {0} takes the turn of an erased op whose "
                "address it has",
                {run.bound.op(op)});
  }

  /// Whether the driver has yet to get to the op.
  bool isListed(Id op) const {
    return (agenda && agenda->isAhead(op)) ||
           llvm::any_of(run.attempts, [&](const Try &attempt) {
             return attempt.isRunning &&
                    llvm::is_contained(attempt.changedOps, op);
           });
  }

  void on(const WalkBegins &walk) override {
    for (Id heir : heirsByBuilder)
      if (run.model.isLive(heir) && llvm::any_of(walk.roots, [&](Id root) {
            return run.model.contains(root, heir);
          }))
        foresee({Oracle::ReuseTwin, "order", "taken-for-erased"},
                Severity::Latent,
                "with rollback off, `legalize` takes {0} for the erased op "
                "whose address it has",
                {run.bound.op(heir)});
  }

  void on(const Seen<symptoms::Misstep> &misstep) override {
    if (agenda)
      misstep.claim();
  }

  /// A twin has no legalizer oracle. This one only keeps its lists.
  std::optional<Agenda> agenda;
  Ids superseded;
  /// The ops that a plain builder has made at the address of an erased one.
  Ids heirsByBuilder;
};
} // namespace

static InEachRun<ErasedOpStaysListed>
    erasedOpStaysListed([](const RunState &run) { return run.isImmediate(); });
