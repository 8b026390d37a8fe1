// Edits of a payload, shared by the mutator and the reducer. Any of them may
// leave it invalid, which `tidyPayload` tells.

#ifndef ROLLFUZZ_CONVERSION_CASE_EDITS_H
#define ROLLFUZZ_CONVERSION_CASE_EDITS_H

#include "src/targets/conversion/case/PlainIR.h"

namespace rollfuzz {

/// Removes one result or argument, and every use of it.
void removeValue(PlainIR &ir, Id value);

void removeOperand(PlainIR &ir, Id op, size_t index);

/// Removes a block, and every branch to it.
void removeBlock(PlainIR &ir, Id block);

/// Moves a block's ops, less its terminator, to a place outside it.
void hoistOps(PlainIR &ir, Id block, Place place);

/// Drops the operands whose definitions are gone or out of reach, and numbers
/// ops and locations afresh. False if the payload is still not one that
/// rollfuzz would generate: valid, within the limits, and with every block
/// reachable.
bool tidyPayload(PlainIR &ir);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_EDITS_H
