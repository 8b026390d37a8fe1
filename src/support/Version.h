// What differs between the drivers that rollfuzz can test, as plain facts.

#ifndef ROLLFUZZ_SUPPORT_VERSION_H
#define ROLLFUZZ_SUPPORT_VERSION_H

#include "llvm/Config/llvm-config.h"

namespace rollfuzz {

inline constexpr int kMlirVersion = LLVM_VERSION_MAJOR;
inline constexpr const char *kMlirRelease = LLVM_VERSION_STRING;
inline constexpr int kOldestMlir = 19;

/// The first version with 1:N replacements, `legalize`, a mode without
/// rollback, and the folding and materialization options.
inline constexpr int kModernMlir = 22;
inline constexpr bool kIsModernMlir = kMlirVersion >= kModernMlir;

/// Rewrites that the driver logs for an op before it calls the folder.
inline constexpr unsigned kStepsBeforeFold = kIsModernMlir ? 1 : 0;

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_VERSION_H
