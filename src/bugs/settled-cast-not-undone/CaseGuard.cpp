// On 19, settling a cast moves its uses to another value, and logs nothing. If
// the conversion then fails, the rollback frees that value under them.

#include "src/bugs/CaseGuard.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct SettledCastNotUndone : OnRun<AttemptStands, UndoBegins> {
  void on(const AttemptStands &) override {
    castUses.clear();
    for (const Step &cast : casts.steps)
      for (OpOperand &use : cast.subjectAs<Operation>()->getUses())
        castUses.emplace_back(&use, cast.subject);
  }

  void on(const UndoBegins &undo) override {
    const Step &step = undo.step;
    ValueRange freed;
    if (step.kind == StepKind::Cast)
      freed = step.subjectAs<Operation>()->getResults();
    else if (step.kind == StepKind::CreateBlock)
      freed = step.subjectAs<Block>()->getArguments();
    for (Value value : freed)
      for (auto [use, cast] : castUses)
        if (cast != value.getDefiningOp() &&
            llvm::is_contained(llvm::make_pointer_range(value.getUses()), use))
          foresee({Oracle::Sanity, "crash", "settled-cast-not-undone"},
                  Severity::Crash,
                  "the rollback frees {0}, to which the driver has moved "
                  "a cast's uses",
                  {value.getImpl()}, Until::StepEnds);
  }

  /// What read each cast before the driver began to settle them.
  llvm::SmallVector<std::pair<OpOperand *, Address>, 0> castUses;
  StandingCasts casts;
};
} // namespace

static InEachRun<SettledCastNotUndone> settledCastNotUndone(isJudgedOn19);
