// The engine's side of the protocol.

#ifndef ROLLFUZZ_ENGINE_EXECUTOR_H
#define ROLLFUZZ_ENGINE_EXECUTOR_H

#include "src/engine/targets/Targets.h"
#include "src/protocol/Messages.h"

#include <sys/types.h>

namespace rollfuzz {

/// The fault of `--plant`, `kAllFixes`, or empty. An executor that lacks the
/// fault runs without.
inline std::string plantedFault;

/// The build of an executor that runs with `plantedFault`.
Build chosenBuild();

/// A running executor. It ends with this object, and with this process.
class Executor {
public:
  Executor(const TargetInfo &target, std::string program);
  Executor(const Executor &) = delete;
  ~Executor() { stop(); }

  /// The target's one for this process. A planted build can serve as the stock.
  static llvm::Expected<Executor &> of(const TargetInfo &target,
                                       Build build = chosenBuild());

  /// If the executor dies, that is an error, and the next request restarts it.
  llvm::Expected<Reply> ask(Request request);
  /// The arguments that have the program answer one request by itself.
  llvm::Expected<std::vector<std::string>> commandFor(Request request) const;

  /// The next request starts it again, in the environment of that moment.
  void stop();

  bool hasFault(llvm::StringRef name) const;

  const TargetInfo &target;
  const std::string program;
  Description description;

private:
  void start();

  std::optional<Connection> connection;
  /// A forked copy of `owner` must not share its executor, and starts another.
  pid_t process = 0, owner = 0;
};

/// Fails if a fault is planted that none of the targets has.
llvm::Error requireFault(llvm::ArrayRef<const TargetInfo *> targets);

/// A case that its target has read. These methods do what their namesakes in
/// src/executor do, and end the program if the executor fails.
struct LoadedCase {
  const TargetInfo *target;
  /// As it was given, and as the target prints it.
  std::string text, file, printed;
  /// Why the case cannot run here; empty if it can.
  std::string missingApi;
  /// If set, it takes the place of the target's own executor.
  Executor *executor = nullptr;

  llvm::Expected<Reply> ask(Request request) const;

  Verdict check(const CheckOptions &options) const;
  Verdict explain(const CheckOptions &options) const;
  std::optional<LoadedCase>
  reduce(const std::string &signature, const llvm::StringSet<> &known,
         Clock::time_point deadline = Clock::time_point::max()) const;
  LoadedCase
  worsen(const std::string &signature, const llvm::StringSet<> &known,
         Clock::time_point deadline = Clock::time_point::max()) const;
  std::vector<std::string> findClues(const std::string &signature,
                                     const llvm::StringSet<> &known,
                                     Clock::time_point deadline) const;
};

/// Fails if the text is too large for the target, or for a tool that was not
/// given.
llvm::Error requireReadable(const TargetInfo &target, llvm::StringRef text,
                            llvm::StringRef file);
/// An error names `file` and the cause.
llvm::Expected<LoadedCase> readCase(const TargetInfo &target,
                                    llvm::StringRef text, llvm::StringRef file);
/// Reads a file of any target.
llvm::Expected<LoadedCase> loadCase(llvm::StringRef path);
/// The same, but a case that cannot run here is an error too.
llvm::Expected<LoadedCase> loadRunnableCase(llvm::StringRef path);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_EXECUTOR_H
