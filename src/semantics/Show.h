#ifndef ROLLFUZZ_SEMANTICS_SHOW_H
#define ROLLFUZZ_SEMANTICS_SHOW_H

#include "src/semantics/Layout.h"

namespace rollfuzz::semantics {

/// For a report. `type` may be null. A long list is shown only around the lane
/// `focus`.
std::string showDatum(const Datum &value, mlir::Type type, Layouts &layouts,
                      size_t focus = 0);

} // namespace rollfuzz::semantics

#endif // ROLLFUZZ_SEMANTICS_SHOW_H
