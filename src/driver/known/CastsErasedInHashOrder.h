// With rollback off, the casts of a pattern that fails are erased in the order
// of a hash set, although one may use another.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CASTSERASEDINHASHORDER_H
#define ROLLFUZZ_DRIVER_KNOWN_CASTSERASEDINHASHORDER_H

#include "src/driver/known/KnownBugs.h"

#include "mlir/IR/Operation.h"

namespace rollfuzz::known {

/// The pattern has just failed.
inline void foreseeErasureOfUsedCast(KnownBugs &run, Driver driver) {
  DriverState state;
  driver.capture(state);
  Addresses casts;
  for (const Entry &entry : state.entries)
    if (entry.table == Table::PatternCasts)
      casts.append(entry.key);
  for (Address cast : casts)
    for (mlir::Operation *user :
         static_cast<mlir::Operation *>(const_cast<void *>(cast))->getUsers())
      if (llvm::is_contained(casts, user))
        run.foresee({Oracle::Sanity, "crash", "casts-erased-in-hash-order"},
                    Severity::Crash,
                    "with rollback off, a failed pattern's cast {0} is erased "
                    "while {1} still uses it",
                    {cast, user}, KnownBugs::Until::StepEnds);
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CASTSERASEDINHASHORDER_H
