#ifndef ROLLFUZZ_RUN_CHECK_H
#define ROLLFUZZ_RUN_CHECK_H

#include "src/case/Case.h"
#include "src/oracle/FindingLog.h"

namespace rollfuzz {

/// Runs the case and its twins, as `log.options` asks, into `log.verdict`.
/// Fuzzing, reproduction and reduction all go through here.
void checkCase(const Case &input, FindingLog &log);

} // namespace rollfuzz

#endif // ROLLFUZZ_RUN_CHECK_H
