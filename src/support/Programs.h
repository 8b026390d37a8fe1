// Other programs, run from this one.

#ifndef ROLLFUZZ_SUPPORT_PROGRAMS_H
#define ROLLFUZZ_SUPPORT_PROGRAMS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace rollfuzz {

/// Runs a program to its end, in `folder` and with its output in the file
/// `log`. NAME=VALUE words may come first. A failure quotes the log's end.
/// If this process is killed, so are the program and all that it has started.
llvm::Error runTool(llvm::ArrayRef<std::string> words, llvm::StringRef folder,
                    llvm::StringRef log,
                    llvm::function_ref<void()> meanwhile = nullptr);

/// Replaces this process with `words[0]`, which may be on the PATH. It returns
/// only if that fails.
llvm::Error becomeProgram(std::vector<std::string> words);

/// A program in the folder of the running one.
std::string siblingProgram(const llvm::Twine &name);

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_PROGRAMS_H
