// Work in a copy of this process, so that a crash or a hang is only a result.

#ifndef ROLLFUZZ_SUPPORT_CHILDPROCESS_H
#define ROLLFUZZ_SUPPORT_CHILDPROCESS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <sys/types.h>

namespace rollfuzz {

/// As `fork`, but the child is killed when this process ends. If it cannot be
/// started, the program ends with `kTrouble`.
pid_t forkTied();
void killAndWait(pid_t child);

/// The child ends when this object does, and when this process does. If it
/// cannot be started, the program ends with `kTrouble`.
class ChildProcess {
public:
  struct Ending {
    int waitStatus = 0;
    double cpuSeconds = 0;
    /// What it passed to `send`, and what it wrote to `errorFile`.
    std::string result, errors;
  };

  /// The child exits with status 0 if `work` returns.
  explicit ChildProcess(llvm::function_ref<void()> work);
  ChildProcess(const ChildProcess &) = delete;
  ~ChildProcess();

  Ending wait();
  /// Nothing while the child runs. Once it has given an ending, neither this
  /// nor `wait` may be called again.
  std::optional<Ending> poll();

  // For the child, and its crash handlers.

  static void send(llvm::StringRef bytes);
  static int errorFile();
  /// Turns standard error to `errorFile`.
  static void keepErrors();

private:
  std::optional<Ending> reap(int options);

  int results, errors;
  pid_t process;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_CHILDPROCESS_H
