// The test dialect and the helper functions that exported tests carry.

#ifndef ROLLFUZZ_CONVERSION_EXPORT_HELPERS_H
#define ROLLFUZZ_CONVERSION_EXPORT_HELPERS_H

#include "llvm/ADT/StringRef.h"

#include <string>

namespace rollfuzz::exporter {

/// The parts of the files in helpers/ that `code` needs, and those that they
/// need in turn.
std::string helpersFor(llvm::StringRef code);

/// The functions that send `malloc` and `new` to the test's allocator. They
/// belong outside any namespace.
std::string allocatorHooksFor(llvm::StringRef code);

} // namespace rollfuzz::exporter

#endif // ROLLFUZZ_CONVERSION_EXPORT_HELPERS_H
