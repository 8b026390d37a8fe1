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

  struct LeftOut {
    uint64_t functions = 0;
    std::string firstName;
  };
  void addNotRun(const std::string &reason, const LeftOut &added);

  /// Numbers of functions, by how they were run.
  std::map<std::string, uint64_t> run;
  /// By the reason.
  std::map<std::string, LeftOut> notRun;
  /// The passes whose output differs with rollback off, to no effect.
  std::vector<std::string> harmlesslyDifferent;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_EXECUTE_EXECUTION_H
