// The targets that the program `rollfuzz` knows. All but the first take long to
// build, so each has a build of its name, which has the targets before it too.

#ifndef ROLLFUZZ_TARGET_TARGETS_H
#define ROLLFUZZ_TARGET_TARGETS_H

#include "src/target/Target.h"

#include <bitset>

namespace rollfuzz {

enum TargetId : uint8_t { kConversion, kTransform, kPass };
inline constexpr std::array kTargetNames{"conversion", "transform", "pass"};
using TargetSet = std::bitset<kTargetNames.size()>;

llvm::Expected<const Target &> findTarget(llvm::StringRef name);

/// Whether this program has it. If not, its cases load but cannot run.
bool hasTarget(TargetId id);
/// Whether any build for this MLIR can have it.
bool canHaveTarget(TargetId id);

/// `Target::maxBytes`, in any build.
size_t mostFuzzedBytes(TargetId id);

/// A file that cannot be read counts as a conversion case.
TargetId targetOfFile(llvm::StringRef path);

/// The targets whose cases a command will run. `words` are the command line,
/// from the command's name on.
TargetSet findTargetsInUse(llvm::ArrayRef<const char *> words);

/// Reads a case file of any target. An error names the file and the cause.
llvm::Expected<InputRef> loadInput(llvm::StringRef path);

/// The same, but a case that needs a newer MLIR is an error too.
llvm::Expected<InputRef> loadRunnableInput(llvm::StringRef path);

} // namespace rollfuzz

#endif // ROLLFUZZ_TARGET_TARGETS_H
