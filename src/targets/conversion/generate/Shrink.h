#ifndef ROLLFUZZ_CONVERSION_GENERATE_SHRINK_H
#define ROLLFUZZ_CONVERSION_GENERATE_SHRINK_H

#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

/// Simplifies IR, patterns, actions, converters, options and allocator choices,
/// one small step at a time, until `isInteresting` accepts no further step.
Case shrinkCase(Case input,
                llvm::function_ref<bool(const Case &)> isInteresting);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_GENERATE_SHRINK_H
