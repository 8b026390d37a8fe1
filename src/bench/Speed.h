// How fast cases are checked, beside a process for each and beside no checks.

#ifndef ROLLFUZZ_BENCH_SPEED_H
#define ROLLFUZZ_BENCH_SPEED_H

#include "src/oracle/Verdict.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace rollfuzz {

struct SpeedSettings {
  /// The folder of conversion cases, and the stock mlir-opt.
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
};

struct Speed {
  Pace processes, limit, fuzzer;
  /// The cases that two workers check in the time that `fuzzer` had.
  double casesOfTwo = 0;
};

/// `limitCommand` runs `printLimit` with the same settings. It has a process of
/// its own so that ASan is set up there as it is in a worker.
llvm::Expected<Speed> measureSpeed(const SpeedSettings &settings,
                                   llvm::ArrayRef<std::string> limitCommand);
llvm::Error printLimit(const SpeedSettings &settings, llvm::raw_ostream &out);

void printSpeedTable(const Speed &speed, llvm::raw_ostream &out);
/// On one line.
std::string speedAsJson(const Speed &speed);

} // namespace rollfuzz

#endif // ROLLFUZZ_BENCH_SPEED_H
