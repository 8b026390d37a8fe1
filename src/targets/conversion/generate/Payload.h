// Random payload IR. Each function keeps a valid payload valid, limits aside.

#ifndef ROLLFUZZ_CONVERSION_GENERATE_PAYLOAD_H
#define ROLLFUZZ_CONVERSION_GENERATE_PAYLOAD_H

#include "src/targets/conversion/generate/Palette.h"

namespace rollfuzz {

PlainIR generatePayload(Palette &palette);

void insertRandomOp(Palette &palette, PlainIR &ir);

/// Adds a block, and a branch to it, to a region that is no graph region.
void insertRandomBlock(Palette &palette, PlainIR &ir, Id region);

/// Gives an op one more operand, or another one. In a graph region, that may be
/// a later value or the op's own result.
void rewireRandomOp(Palette &palette, PlainIR &ir);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_GENERATE_PAYLOAD_H
