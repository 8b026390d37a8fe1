// The reference oracle: with casts looked through, the driver's mapping and the
// final IR agree with a model that has applied only the surviving calls, each
// by its documented effect, and has never read the driver's tables.
//
// It cannot see which casts there are, or the order of a value's pieces, which
// the handover and materialization oracles check.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_REFERENCE_H
#define ROLLFUZZ_CONVERSION_ORACLE_REFERENCE_H

#include "src/driver/track/Snapshot.h"
#include "src/targets/conversion/case/PlainIR.h"

namespace rollfuzz {

/// Translates between the model's values and addresses.
struct ValueAddresses {
  llvm::function_ref<Address(Id)> addressOf;
  llvm::function_ref<Id(Address)> idOf;
};

void checkMapping(const PlainIR &model, const DriverState &state,
                  ValueAddresses addresses, FindingLog &log);

void checkOutput(const PlainIR &model, const PlainIR &output, FindingLog &log);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_REFERENCE_H
