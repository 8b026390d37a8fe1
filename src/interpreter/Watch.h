// Checks any transform script, on any payload, for handles that hold freed IR.
//
// It reports such a handle before the interpreter can read the IR, whether or
// not it would: once a step that is still to run uses the handle, or the
// expensive checks are about to look at it. The lists that `foreach`,
// `foreach_match` and `alternatives` keep for themselves count too, and so does
// a handle that has lost its entry. A use that the expensive checks reject is
// no finding. Signatures are those of the transform fuzzer.
//
// It cannot see IR that one step frees and then reads by itself.

#ifndef ROLLFUZZ_INTERPRETER_WATCH_H
#define ROLLFUZZ_INTERPRETER_WATCH_H

#include "src/oracle/FindingLog.h"

#include <memory>

namespace rollfuzz {

/// While it lives, it follows every run of the interpreter in the process.
///
/// The program must link `//src/targets/transform:stock_interpreter` or its
/// planted copy, and run the interpreter on one thread. The payload must be
/// parsed, and the interpreter run, in one `PoolScope` with
/// `ReusePolicy::Never`. A watch may outlive that scope, and leaves
/// `Pool::clock` alone.
///
/// A run gives at most one finding, through `FindingLog::report`. Unless the
/// log is thorough, that throws `RunEnded` out of the interpreter. If it is,
/// the interpreter goes on and may well crash: during a step, the log's phase
/// names that step.
class HandleWatch {
public:
  /// Handles get their names from the files that their locations name.
  /// `standardInput` is the text of the file "<stdin>", if there is one.
  explicit HandleWatch(FindingLog &log, llvm::StringRef standardInput = "");
  HandleWatch(const HandleWatch &) = delete;
  ~HandleWatch();

  /// How many steps it has seen, over all runs.
  size_t countSteps() const;

private:
  class Watcher;
  std::unique_ptr<Watcher> watcher;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_INTERPRETER_WATCH_H
