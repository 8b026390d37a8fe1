// With rollback off, a pattern's unused casts are erased in the order of a hash
// set, although one may use another. If the pattern failed, that is a crash. If
// it succeeded, a cast may stay, which only a failed conversion shows.

#include "src/bugs/CaseGuard.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

/// The pattern has just succeeded. Whether one of its casts is used only by
/// others of them, one of which is unused, so that it goes only if that one
/// goes first.
static bool mayKeepDeadCast(Driver driver) {
  Addresses casts = driver.listForPattern(Table::PatternCasts);
  return llvm::any_of(casts, [&](Address cast) {
    auto users = objectAt<Operation>(cast)->getUsers();
    return llvm::all_of(users,
                        [&](Operation *user) {
                          return llvm::is_contained(casts, user);
                        }) &&
           llvm::any_of(users,
                        [](Operation *user) { return user->use_empty(); });
  });
}

/// The pattern has just failed.
static void foreseeErasureOfUsedCast(Driver driver) {
  Addresses casts = driver.listForPattern(Table::PatternCasts);
  for (Address cast : casts)
    for (Operation *user : objectAt<Operation>(cast)->getUsers())
      if (llvm::is_contained(casts, user))
        foresee({Oracle::Sanity, "crash", "casts-erased-in-hash-order"},
                Severity::Crash,
                "with rollback off, a failed pattern's cast {0} is erased "
                "while {1} still uses it",
                {cast, user}, Until::StepEnds);
}

namespace {
struct CastsErasedInHashOrder : OnRun<PatternEnds, DriverReturns> {
  void on(const PatternEnds &ends) override {
    if (run.settings.allowRollback)
      return;
    if (ends.succeeded)
      mayKeep |= mayKeepDeadCast(*run.driver);
    else
      foreseeErasureOfUsedCast(*run.driver);
  }
  void on(const DriverReturns &end) override {
    if (run.settings.primary)
      firstRunMayKeep = mayKeep && !legalized.by(end);
  }

  static inline bool firstRunMayKeep;
  bool mayKeep = false;
  Legalized legalized;
};
} // namespace

static InEachRun<CastsErasedInHashOrder> castsErasedInHashOrder;

static Whenever deadCastsKept(+[](const Seen<symptoms::OtherCasts> &casts) {
  if (CastsErasedInHashOrder::firstRunMayKeep)
    casts.note({Oracle::ReuseTwin, "casts", "dead-casts-kept"});
});
