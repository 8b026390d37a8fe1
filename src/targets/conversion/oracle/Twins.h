// The twin oracles: a second run of the case gives the same IR, although it
// reuses addresses, skips the attempts that were undone, or skips them and runs
// with rollback off.
//
// They cannot see a mistake that both runs make.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_TWINS_H
#define ROLLFUZZ_CONVERSION_ORACLE_TWINS_H

#include "src/targets/conversion/run/Run.h"

namespace rollfuzz {

void compareTwins(Twin twin, const RunOutput &first, const RunOutput &second,
                  FindingLog &log);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_TWINS_H
