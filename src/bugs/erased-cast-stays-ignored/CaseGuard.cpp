// With rollback off, a pattern's unused casts are freed as it ends. One that
// `legalize` has met inside a recursively legal op stays among the ignored ops.

#include "src/bugs/CaseGuard.h"
#include "src/driver/track/Dangling.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct ErasedCastStaysIgnored
    : OnRun<WalkBegins, WalkEnds, Seen<symptoms::StaleEntry>> {
  /// The casts are read first, since the walk may empty their list.
  void on(const WalkBegins &) override {
    waiting.push_back(run.driver->listForPattern(Table::PatternCasts));
  }
  void on(const WalkEnds &) override {
    for (Address cast : waiting.pop_back_val())
      if (run.driver->find(Table::IgnoredOps, {cast}))
        ignored.push_back(cast);
  }

  void on(const Seen<symptoms::StaleEntry> &stale) override {
    if (stale.entry.table == Table::IgnoredOps &&
        llvm::is_contained(ignored, stale.entry.key.front()))
      stale.report({Oracle::Dangling, "ignoredOps", "erased-cast"},
                   Severity::Latent);
  }

  /// For each call of `legalize` in progress, the casts of its pattern.
  llvm::SmallVector<Addresses, 2> waiting;
  Addresses ignored;
};
} // namespace

static InEachRun<ErasedCastStaysIgnored> erasedCastStaysIgnored(
    [](const RunState &run) { return run.isImmediate(); });
