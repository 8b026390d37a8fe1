// The outcome oracle: a conversion that succeeds leaves no op that it had to
// legalize, and tells its caller truly which ops it left. (That a failed one
// restores its input is checked with `compareIR`.)
//
// It excuses ops that the driver is not meant to visit. Whether a failure had a
// cause is for the legalizer oracle to say.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_OUTCOME_H
#define ROLLFUZZ_CONVERSION_ORACLE_OUTCOME_H

#include "src/oracle/FindingLog.h"
#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

/// `unlegalized` is what the driver left in `ConversionConfig::unlegalizedOps`.
void checkOutcome(const Case &input, const PlainIR &model,
                  llvm::ArrayRef<Id> unlegalized, FindingLog &log);

/// How a conversion ended.
struct Conclusion {
  bool succeeded, reportedError;
  /// One of the driver's casts still has an attribute of the driver's own.
  bool leftMarker;
};

/// A conversion fails if and only if it reports an error, and one that succeeds
/// leaves casts or materializations as the options ask.
void checkConclusion(const Options &options, const PlainIR &output,
                     Conclusion conclusion, FindingLog &log);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_OUTCOME_H
