// How a fuzzing worker checks a case: hastily, in its helper process. Only a
// signature that it has not met yet is confirmed in fresh processes.

#ifndef ROLLFUZZ_PASS_SCREENING_H
#define ROLLFUZZ_PASS_SCREENING_H

#include "src/targets/pass/Case.h"

namespace rollfuzz::passes {

Verdict screen(const Case &input, const CheckOptions &options);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_SCREENING_H
