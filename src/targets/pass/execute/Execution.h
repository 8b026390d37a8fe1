#ifndef ROLLFUZZ_PASS_EXECUTE_EXECUTION_H
#define ROLLFUZZ_PASS_EXECUTE_EXECUTION_H

#include "src/protocol/Verdict.h"

#include <map>

namespace rollfuzz::passes {

/// Which functions were run, and why the others were not.
struct Execution {
  Execution &operator+=(const Execution &other);
  void addTo(Verdict &verdict) const;
  std::vector<std::string> describe() const;
  std::vector<std::string> describeNotRun() const;

  /// Numbers of functions: by how they were run, and by why they were not.
  std::map<std::string, uint64_t> run, notRun;
  /// The passes whose output differs with rollback off, to no effect.
  std::vector<std::string> harmlesslyDifferent;
  /// By the reason, the first function that was not run.
  std::map<std::string, std::string> examples;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_EXECUTE_EXECUTION_H
