// With rollback off, a pattern's casts are erased in the order of a hash set,
// although one may use another.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CASTSERASEDINHASHORDER_H
#define ROLLFUZZ_DRIVER_KNOWN_CASTSERASEDINHASHORDER_H

#include "src/driver/known/KnownBugs.h"

#include "mlir/IR/Operation.h"

namespace rollfuzz::known {

/// The pattern has just succeeded. Whether one of its casts is used only by
/// others of them, one of which is unused, so that it goes only if that one
/// goes first.
inline bool mayKeepDeadCast(Driver driver) {
  Addresses casts = driver.listForPattern(Table::PatternCasts);
  return llvm::any_of(casts, [&](Address cast) {
    auto users = objectAt<mlir::Operation>(cast)->getUsers();
    return llvm::all_of(users,
                        [&](mlir::Operation *user) {
                          return llvm::is_contained(casts, user);
                        }) &&
           llvm::any_of(
               users, [](mlir::Operation *user) { return user->use_empty(); });
  });
}

/// The pattern has just failed.
inline void foreseeErasureOfUsedCast(KnownBugs &run, Driver driver) {
  Addresses casts = driver.listForPattern(Table::PatternCasts);
  for (Address cast : casts)
    for (mlir::Operation *user : objectAt<mlir::Operation>(cast)->getUsers())
      if (llvm::is_contained(casts, user))
        run.foresee({Oracle::Sanity, "crash", "casts-erased-in-hash-order"},
                    Severity::Crash,
                    "with rollback off, a failed pattern's cast {0} is erased "
                    "while {1} still uses it",
                    {cast, user}, KnownBugs::Until::StepEnds);
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CASTSERASEDINHASHORDER_H
