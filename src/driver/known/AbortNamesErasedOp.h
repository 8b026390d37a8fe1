// With rollback off, the fatal error for an illegal result lists the ops that
// the pattern made or changed, some of which may be freed by then.

#ifndef ROLLFUZZ_DRIVER_KNOWN_ABORTNAMESERASEDOP_H
#define ROLLFUZZ_DRIVER_KNOWN_ABORTNAMESERASEDOP_H

#include "src/alloc/Pool.h"
#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

inline const Signature kAbortNamesErasedOp{Oracle::Sanity, "crash",
                                           "abort-names-erased-op"};
inline constexpr const char *kAbortNamesErasedOpSummary =
    "with rollback off, the error for an illegal result reads the name of an "
    "op that has been freed";

/// The ops that the pattern which has just succeeded has made or changed.
inline Addresses findResultOps(Driver driver) {
  Addresses ops = driver.listForPattern(Table::NewOps);
  ops.append(driver.listForPattern(Table::ModifiedOps));
  return ops;
}

/// The driver is going to give up on a result with these ops.
inline void foreseeAbort(KnownBugs &run, llvm::ArrayRef<Address> resultOps) {
  if (llvm::any_of(resultOps,
                   [](Address op) { return Pool::get().isFreed(op); }))
    run.foresee(kAbortNamesErasedOp, Severity::Crash,
                kAbortNamesErasedOpSummary);
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_ABORTNAMESERASEDOP_H
