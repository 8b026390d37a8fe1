// The sanity oracle: no assertion or fatal error, no memory error and no hang.
// (A target itself calls the verifier, and looks for leaks.)
//
// ASan sees only the recompiled parts of MLIR.

#ifndef ROLLFUZZ_ORACLE_TRAPS_H
#define ROLLFUZZ_ORACLE_TRAPS_H

#include "src/oracle/FindingLog.h"

namespace rollfuzz {

/// The text of a failed assertion or of a fatal error, fit for a signature.
std::string slugOf(llvm::StringRef message);

/// What an asserted expression says for a reader.
std::string messageOfAssertion(llvm::StringRef expression);

/// While it lives, MLIR's failed assertions and fatal errors call `handler`
/// with their message, and then stop the run. A fatal error is one that MLIR
/// raises on purpose.
class RefusalTrap {
public:
  using Handler = std::function<void(llvm::StringRef, bool isFatalError)>;

  explicit RefusalTrap(Handler handler);
  RefusalTrap(const RefusalTrap &) = delete;
  ~RefusalTrap();
};

/// As `llvm::report_fatal_error`, which is built without exceptions, and so
/// would leak its message each time that a trap stops the run.
[[noreturn]] void reportFatalError(const llvm::Twine &reason);

/// Has a memory error, an abort or a hang recorded in the current log. Then
/// `onCrash` gets that log, and the process ends when it returns.
void trapCrashes(void (*onCrash)(FindingLog &log));

/// For `alarm` in a child process that may block, and so escape a `HangTimer`.
inline constexpr unsigned kBlockedSeconds = 120;

/// While it lives, so much CPU time counts as a hang. It does nothing until
/// crashes are trapped.
class HangTimer {
public:
  explicit HangTimer(int milliseconds);
  HangTimer(const HangTimer &) = delete;
  ~HangTimer();
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ORACLE_TRAPS_H
