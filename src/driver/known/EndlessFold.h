// A folder that returns its op's own result has folded it in place, by MLIR's
// convention, although nothing changed. The driver then folds it again. A
// generated folder counts the rounds; a real one shows as a hang in a fold.

#ifndef ROLLFUZZ_DRIVER_KNOWN_ENDLESSFOLD_H
#define ROLLFUZZ_DRIVER_KNOWN_ENDLESSFOLD_H

#include "src/protocol/Signature.h"

namespace rollfuzz::known {

inline const Signature kEndlessFold{Oracle::Sanity, "hang",
                                    "fold-that-changes-nothing"};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_ENDLESSFOLD_H
