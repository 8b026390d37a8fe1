// On 19, a fold in place is not logged, so no rollback undoes it.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct FoldSurvives : OnRun<FolderSucceeds, Seen<symptoms::ChangedIR>> {
  void on(const FolderSucceeds &fold) override {
    if (fold.fold == Fold::InPlace)
      folded.push_back(run.bound.op(fold.op));
  }
  void on(const Seen<symptoms::ChangedIR> &changed) override {
    if (changed.fact.aspect == Aspect::Properties &&
        llvm::is_contained(folded, changed.fact.subject))
      changed.report({Oracle::Snapshot, "ir-properties", "folded-in-place"},
                     Severity::WrongIR);
  }

  Addresses folded;
};
} // namespace

static InEachRun<FoldSurvives> foldSurvives(isJudged);
