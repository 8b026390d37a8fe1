// The twin oracles: a second run of the case gives the same IR, although it
// reuses addresses, skips the attempts that were undone, or skips them and runs
// with rollback off.
//
// They cannot see a mistake that both runs make.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_TWINS_H
#define ROLLFUZZ_CONVERSION_ORACLE_TWINS_H

#include "src/oracle/FindingLog.h"
#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

/// What the twins compare of a run that reached its end.
struct RunOutput {
  bool succeeded = false;
  /// The driver committed its changes. It may then fail to materialize a cast.
  bool committed = false;
  PlainIR ir;
  /// The IR between the commit and the reconciling of casts.
  std::string committedText;
  /// At the commit, `mappedTo` held the address of an undone value, where
  /// another value had come to live.
  bool mappedToWasMisled = false;
  /// The conversion failed before it reconciled its casts.
  bool endedEarly = false;
  /// With rollback off, a pattern left an unused cast that used another.
  bool mayKeepDeadCast = false;
  /// A known bug has let undone attempts change the casts that were built.
  bool castsAreDisturbed = false;
  /// Addresses that a table held after they were freed, and were then reused.
  std::vector<std::string> reusedAddresses;
};

void compareTwins(Twin twin, const RunOutput &first, const RunOutput &second,
                  FindingLog &log);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_TWINS_H
