// What differs between the drivers that rollfuzz can test, as plain facts.

#ifndef ROLLFUZZ_SUPPORT_VERSION_H
#define ROLLFUZZ_SUPPORT_VERSION_H

#include "set_up.h"

#include "llvm/Config/llvm-config.h"

namespace rollfuzz {

inline constexpr int kMlirVersion = LLVM_VERSION_MAJOR;
/// The source's, where the prefix is of another patch release.
inline constexpr const char *kMlirRelease = ROLLFUZZ_MLIR_RELEASE;
/// Upstream's main has the next release's number, with a minor version of 0.
inline constexpr bool kIsBetweenReleases = LLVM_VERSION_MINOR == 0;
inline constexpr int kOldestMlir = 19;

/// The first version with 1:N replacements, `legalize`, a mode without
/// rollback, and the folding and materialization options.
inline constexpr int kModernMlir = 22;
inline constexpr bool kIsModernMlir = kMlirVersion >= kModernMlir;

/// Rewrites that the driver logs for an op before it calls the folder.
inline constexpr unsigned kStepsBeforeFold = kIsModernMlir ? 1 : 0;

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_VERSION_H
