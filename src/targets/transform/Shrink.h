#ifndef ROLLFUZZ_TRANSFORM_SHRINK_H
#define ROLLFUZZ_TRANSFORM_SHRINK_H

#include "src/targets/transform/Outline.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace rollfuzz::handles {

/// Removes statements, and points operands at earlier names so that more can
/// go, until `isInteresting` accepts no further step. It must refuse lines that
/// are no case.
Lines shrinkCase(Lines lines,
                 llvm::function_ref<bool(const Lines &)> isInteresting);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_SHRINK_H
