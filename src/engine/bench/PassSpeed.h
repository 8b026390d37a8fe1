// How fast cases of real passes are checked, beside a process for each.

#ifndef ROLLFUZZ_ENGINE_BENCH_PASSSPEED_H
#define ROLLFUZZ_ENGINE_BENCH_PASSSPEED_H

#include "src/engine/bench/Speed.h"

namespace rollfuzz {

struct PassSpeed {
  /// These are of the same cases, which are drawn as the fuzzer draws them.
  Pace processes, processesWithRunner, checked, executed;
  /// With execution, on its own mutants.
  Pace fuzzer;
};

llvm::Expected<PassSpeed> measurePassSpeed(const SpeedSettings &settings);
void printPassSpeedTable(const PassSpeed &speed, llvm::raw_ostream &out);
/// On one line.
std::string passSpeedAsJson(const PassSpeed &speed);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_BENCH_PASSSPEED_H
