// `legalize` visits the driver's own casts too, and may fold one that the
// driver still holds.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static const Signature kLegalizeFoldsCast{Oracle::Sanity, "crash",
                                          "legalize-folds-cast"};

namespace {
struct LegalizeFoldsCast : OnRun<FoldGivesValues, Seen<symptoms::Misstep>> {
  void on(const FoldGivesValues &fold) override {
    if (isInCall({CallKind::LegalizeOp, CallKind::LegalizeRegion}) &&
        !isInModel(fold.op))
      foresee(kLegalizeFoldsCast, Severity::Crash,
              "`legalize` folds {0}, which is one of the driver's casts",
              {fold.op});
  }

  /// The call tries such a cast, and may fail for it.
  void on(const Seen<symptoms::Misstep> &misstep) override {
    if (misstep.what == "op-not-owed" && misstep.op == kNone &&
        misstep.isInCall && misstep.claim())
      listsWithCasts.push_back(misstep.list);
    if (misstep.what == "needless-failure" &&
        llvm::is_contained(listsWithCasts, misstep.list))
      misstep.claim();
  }

  llvm::SmallVector<size_t> listsWithCasts;
};
} // namespace

static InEachRun<LegalizeFoldsCast> legalizeFoldsCast([](const RunState &) {
  return hasBug(kLegalizeFoldsCast);
});
