#ifndef ROLLFUZZ_CONVERSION_CHECK_H
#define ROLLFUZZ_CONVERSION_CHECK_H

#include "src/oracle/FindingLog.h"
#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

/// Runs the case and its twins, as `log.options` asks, into `log.verdict`.
/// Fuzzing, reproduction and reduction all go through here.
void checkCase(const Case &input, FindingLog &log);

/// Makes only the first run, with its transcript as the verdict's trace.
void observeCase(const Case &input, FindingLog &log);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CHECK_H
