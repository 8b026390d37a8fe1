// The share of the driver's lines that a corpus reaches.

#ifndef ROLLFUZZ_ENGINE_BENCH_LINECOVERAGE_H
#define ROLLFUZZ_ENGINE_BENCH_LINECOVERAGE_H

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace rollfuzz {

struct LineCoverage {
  /// Lines outside debug logging.
  size_t counted = 0;
  /// Those of them that were never run, numbered from 1.
  std::vector<size_t> missed;
  /// The same for the lines of every `rollback()`.
  size_t countedInRollbacks = 0, missedInRollbacks = 0;
};

/// `lcov` is llvm-cov's export for the driver, whose text is `source`.
LineCoverage measureLines(llvm::StringRef source, llvm::StringRef lcov);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_BENCH_LINECOVERAGE_H
