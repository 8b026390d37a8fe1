// How fast cases are checked, beside a process for each and beside no checks.

#ifndef ROLLFUZZ_ENGINE_BENCH_SPEED_H
#define ROLLFUZZ_ENGINE_BENCH_SPEED_H

#include "src/engine/targets/Executor.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace rollfuzz {

struct SpeedSettings {
  const Executor *executor;
  /// The folder of the target's cases, and the stock mlir-opt.
  std::string corpus, mlirOpt;
  /// For all the measurements together.
  double seconds;
  llvm::StringSet<> known;
};

/// One way of going through cases.
struct Pace {
  double cases = 0, cpuSeconds = 0;
  /// Sums over the cases.
  double ops = 0, patterns = 0, undos = 0;

  double rate() const { return cases / cpuSeconds; }
  double undoRate() const { return undos / cpuSeconds; }
};

struct Speed {
  /// The first three are of the same cases.
  Pace processes, limit, checked, fuzzer;
  /// The cases that two workers check in the time that `fuzzer` had.
  double casesOfTwo = 0;
};

llvm::Expected<Speed> measureSpeed(const SpeedSettings &settings);

void printSpeedTable(const Speed &speed, llvm::raw_ostream &out);
/// On one line.
std::string speedAsJson(const Speed &speed);

/// The CPU seconds of the child processes that have been waited for.
double cpuOfChildren();
/// For a quarter of the time. Starting the workers and reading the corpus count
/// against them.
llvm::Expected<Pace> measureFuzzer(const SpeedSettings &settings,
                                   unsigned jobs);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_BENCH_SPEED_H
