// A value that an undone step left in `mappedTo` is taken for live, and so is a
// new value at its address. The commit then builds casts that nothing needs.

#include "src/bugs/CaseGuard.h"
#include "src/bugs/mapped-to-reuse/Harm.h"
#include "src/driver/track/Recycled.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

static bool isMappedTo(const DriverState &state, Address value) {
  return llvm::any_of(state.entries, [&](const Entry &entry) {
    return entry.table == Table::Mapping &&
           llvm::is_contained(entry.value, value);
  });
}

/// Whether `mappedTo` names a reused address that nothing is mapped to.
static bool isMappedToMisled(Driver driver) {
  const Pool &pool = Pool::get();
  if (pool.reuseCount() == 0)
    return false;
  Recycled<DriverState> state;
  driver.capture(*state);
  return llvm::any_of(state->entries, [&](const Entry &entry) {
    Serial serial = entry.table == Table::MappedTo
                        ? pool.serialAt(entry.key.front())
                        : kNoSerial;
    return serial != kNoSerial && pool.allObjects()[serial].live &&
           pool.allObjects()[serial].predecessor != kNoSerial &&
           !isMappedTo(*state, entry.key.front());
  });
}

namespace {
struct StaleMappedTo : OnRun<StepLogged, CommitStarts> {
  StaleMappedTo() {
    (run.settings.primary ? hasBuiltCast : isTwinMisled) = false;
  }

  void on(const StepLogged &logged) override {
    if (logged.step.kind != StepKind::Cast || !logged.commit || hasBuiltCast ||
        !run.settings.primary || !run.log.hasNoted(kStaleMappedTo))
      return;
    const Driver &driver = logged.commit->driver;
    for (Value value : replacedBy(logged.commit->step))
      hasBuiltCast |=
          llvm::all_of(value.getUsers(),
                       [&](Operation *user) {
                         return driver.find(Table::ReplacedOps, {user});
                       }) &&
          isStale(driver, value.getImpl());
  }

  static bool isStale(Driver driver, Address value) {
    Recycled<DriverState> state;
    driver.capture(*state);
    return state->find(Table::MappedTo, {value}) && !isMappedTo(*state, value);
  }

  void on(const CommitStarts &) override {
    if (!run.settings.primary)
      isTwinMisled = isMappedToMisled(*run.driver);
  }

  /// In the first run, and in the latest twin.
  static inline bool hasBuiltCast, isTwinMisled;
};
} // namespace

static InEachRun<StaleMappedTo> staleMappedTo([](const RunState &run) {
  return kIsModernMlir && run.settings.hasTwin;
});

static Whenever mappedToReuse(+[](const Seen<symptoms::OtherCasts> &casts) {
  if (casts.twin == Twin::Reuse && StaleMappedTo::isTwinMisled)
    casts.note({Oracle::ReuseTwin, "casts", "stale-mappedTo"});
  if (casts.twin != Twin::Reuse && StaleMappedTo::hasBuiltCast)
    casts.claim();
});
