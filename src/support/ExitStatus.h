// The exit statuses of every command.

#ifndef ROLLFUZZ_SUPPORT_EXITSTATUS_H
#define ROLLFUZZ_SUPPORT_EXITSTATUS_H

#include "llvm/Support/Error.h"

namespace rollfuzz {

enum ExitStatus { kNothingNew = 0, kTrouble = 2, kFinding = 3 };

/// For an error that ends the command, and leaves nothing to clean up.
inline const llvm::ExitOnError orExit("rollfuzz: ", kTrouble);

/// Flushes the stream. If any write to it has failed, says so and clears that,
/// or LLVM would abort when the stream ends.
bool wasWritten(llvm::raw_fd_ostream &stream, llvm::StringRef name);

/// From here on, output that cannot be written makes the status `kTrouble`.
void guardStandardStreams();

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_EXITSTATUS_H
