#ifndef ROLLFUZZ_PASS_EXECUTE_EXECUTION_H
#define ROLLFUZZ_PASS_EXECUTE_EXECUTION_H

#include "src/protocol/Verdict.h"

namespace rollfuzz::passes {

/// Which functions were run, and why the others were not.
struct Execution {
  Execution &operator+=(const Execution &other) { return *this; }
  void addTo(Verdict &verdict) const {}
  std::vector<std::string> describe() const { return {}; }
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_EXECUTE_EXECUTION_H
