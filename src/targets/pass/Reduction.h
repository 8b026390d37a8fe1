// Makes a case small: its flags, its passes and its IR.

#ifndef ROLLFUZZ_PASS_REDUCTION_H
#define ROLLFUZZ_PASS_REDUCTION_H

#include "src/protocol/Messages.h"
#include "src/protocol/Tool.h"
#include "src/targets/pass/Case.h"

namespace rollfuzz::passes {

/// Keeps the finding, at the severity that it has now. Nothing if the case does
/// not have it. `spared` saves time, if the run that showed it is known.
std::optional<Case> reduceCase(const Case &input, const std::string &signature,
                               Clock::time_point deadline,
                               std::vector<std::string> spared = {});

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_REDUCTION_H
