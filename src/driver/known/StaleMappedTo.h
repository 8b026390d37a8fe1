// A value that an undone step left in `mappedTo` is taken for live. The output
// has other casts only if the commit builds one for such a value.

#ifndef ROLLFUZZ_DRIVER_KNOWN_STALEMAPPEDTO_H
#define ROLLFUZZ_DRIVER_KNOWN_STALEMAPPEDTO_H

#include "src/driver/known/KnownBugs.h"
#include "src/driver/known/MappedToReuse.h"

#include "mlir/IR/Operation.h"

namespace rollfuzz::known {

struct StaleMappedTo : KnownBug {
  void stepLogged(const Step &step) override {
    if (step.kind != StepKind::Cast || !run->committing || hasBuiltCast ||
        !run->log.hasNoted(kStaleMappedTo))
      return;
    const Driver &driver = run->committing->first;
    for (mlir::Value value : replacedBy(run->committing->second))
      hasBuiltCast |=
          llvm::all_of(value.getUsers(),
                       [&](mlir::Operation *user) {
                         return driver.find(Table::ReplacedOps, {user});
                       }) &&
          isStale(driver, value.getImpl());
  }

  static bool isStale(Driver driver, Address value) {
    DriverState state;
    driver.capture(state);
    return state.find(Table::MappedTo, {value}) && !isMappedTo(state, value);
  }

  void judgeCasts(CastDisturbances &found) override {
    found.byStaleMappedTo = hasBuiltCast;
  }

  bool hasBuiltCast = false;
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_STALEMAPPEDTO_H
