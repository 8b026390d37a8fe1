// Makes a case small: its flags, its passes and its IR.

#ifndef ROLLFUZZ_PASS_REDUCTION_H
#define ROLLFUZZ_PASS_REDUCTION_H

#include "src/protocol/Messages.h"
#include "src/protocol/Tool.h"
#include "src/targets/pass/Case.h"
#include "src/targets/pass/run/Check.h"

namespace rollfuzz::passes {

/// The steps for src/executor/Reduce.h. The first case that it offers is the
/// input itself, or a part of it if the file is split.
Case shrinkCase(const Case &input,
                llvm::function_ref<bool(const Case &)> isInteresting,
                Clock::time_point deadline);

/// Looks for one finding in the helper process, and learns from case to case.
class HastyTest {
public:
  explicit HastyTest(const std::string &signature);
  std::optional<Severity> operator()(const Case &candidate);

private:
  Shortcuts shortcuts;
  int patience;
  bool hasReturned = false;
};

/// For `opt`, which has no engine to ask. The text of the small case; empty if
/// the input does not have the finding.
std::string reduceCase(const Case &input, const std::string &signature,
                       Clock::time_point deadline);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_REDUCTION_H
