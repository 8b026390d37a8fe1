// Which passes are ready for rollback to be off, by what `--no-rollback`
// counted.

#ifndef ROLLFUZZ_ENGINE_REPORT_MIGRATION_H
#define ROLLFUZZ_ENGINE_REPORT_MIGRATION_H

#include "src/engine/report/Digest.h"

namespace rollfuzz {

struct PassReadiness {
  std::string pass;
  /// The runs whose output was compared with rollback off.
  uint64_t compared = 0;
  /// Each one's signature, and its source line if the report has one.
  std::vector<std::string> blockers;
  /// The CPU time of its conversions in those runs.
  std::string timeWithRollback, timeWithout;
};

/// By name; empty if no run had `--no-rollback`.
std::vector<PassReadiness> findReadiness(const Digest &digest);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_REPORT_MIGRATION_H
