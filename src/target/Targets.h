// The targets that the program `rollfuzz` knows.

#ifndef ROLLFUZZ_TARGET_TARGETS_H
#define ROLLFUZZ_TARGET_TARGETS_H

#include "src/target/Target.h"

namespace rollfuzz {

llvm::Expected<const Target &> findTarget(llvm::StringRef name);

/// Reads a case file of any target. An error names the file and the cause.
llvm::Expected<InputRef> loadInput(llvm::StringRef path);

/// The same, but a case that needs a newer MLIR is an error too.
llvm::Expected<InputRef> loadRunnableInput(llvm::StringRef path);

/// Only the build "transform" has that target, which takes long to compile. In
/// the others, its cases load but cannot run.
bool hasTransformTarget();

bool isTransformFile(llvm::StringRef path);

/// The kinds of case that a command will run.
struct CaseKinds {
  bool transform = false, other = false;
};
/// `words` are the command line, from the command's name on.
CaseKinds findCaseKinds(llvm::ArrayRef<const char *> words);

} // namespace rollfuzz

#endif // ROLLFUZZ_TARGET_TARGETS_H
