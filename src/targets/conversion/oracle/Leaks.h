// The part of the sanity oracle that finds leaked IR.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_LEAKS_H
#define ROLLFUZZ_CONVERSION_ORACLE_LEAKS_H

#include "src/driver/track/Snapshot.h"

namespace rollfuzz {

/// After a run's IR is destroyed, the pool must be empty. `madeByBuilder` are
/// the ops, blocks and arguments that no rewriter made.
void checkLeaks(llvm::ArrayRef<Address> madeByBuilder, const Witness &witness,
                FindingLog &log);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_LEAKS_H
